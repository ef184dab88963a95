notes:
  began: 2026-12-25 13:22:16.762781+00:00
  cast:
    url: https://board.example/
    section: '2'
    bot: TapeBot
    players:
    - Tess
    - Theo
    password: SECRET
    plain: PlainBot
    newcomer: Novice
    hermit: Hermit
    banned: Banned
  crowd:
  - did: start | Tess | 2 | A game | Welcome
    answer: '6'
  - did: post | Tess | 6 | Day 2
    answer: '46'
  - did: post | Theo | 6 | A vote
    answer: '47'
  - did: post | Theo | 6 | Hello, bot
    answer: '49'
  - did: title | Theo | 6
    answer: A game
version: 1
interactions:
- request:
    method: GET
    uri: https://board.example/ucp.php?mode=login
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:26 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Mafia Test Board - User Control Panel - Login</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        </ul>
        </div>
        </div>
        </div>
        <div class="page-body" id="page-body">
        <form action="./ucp.php?mode=login&amp;sid=SECRET" id="login" method="post">
        <div class="panel">
        <div class="inner">
        <div class="content">
        <h2 class="login-title">Login</h2>
        <fieldset class="fields1">
        <dl>
        <dt><label for="username">Username:</label></dt>
        <dd><input autocomplete="username" class="inputbox autowidth" id="username" name="username" size="25" type="text" value=""/></dd>
        </dl>
        <dl>
        <dt><label for="password">Password:</label></dt>
        <dd><input autocomplete="current-password" class="inputbox autowidth" id="password" name="password" size="25" type="password"/></dd>
        </dl>
        <dl>
        <dt> </dt>
        <dd><label for="autologin"><input id="autologin" name="autologin" type="checkbox"/> Remember me</label></dd> <dd><label for="viewonline"><input id="viewonline" name="viewonline" type="checkbox"/> Hide my online status this session</label></dd>
        </dl>
        <input name="redirect" type="hidden" value="./ucp.php?mode=login&amp;sid=SECRET"/>
        <input name="creation_time" type="hidden" value="1798204946"/>
        <input name="form_token" type="hidden" value="SECRET"/>
        <dl>
        <dt> </dt>
        <dd><input name="sid" type="hidden" value="SECRET"/>
        <input name="redirect" type="hidden" value="index.php"/>
        <input class="button1" name="login" type="submit" value="Login"/></dd>
        </dl>
        </fieldset>
        </div>
        </div>
        </div>
        <div class="panel">
        <div class="inner">
        <div class="content">
        <h3>Register</h3>
        <p>In order to login you must be registered. Registering takes only a few moments but gives you increased capabilities. The board administrator may also grant additional permissions to registered users. Before you register please ensure you are familiar with our terms of use and related policies. Please ensure you read any forum rules as you navigate around the board.</p>
        <p><strong><a href="./ucp.php?mode=terms&amp;sid=SECRET">Terms of use</a> | <a href="./ucp.php?mode=privacy&amp;sid=SECRET">Privacy policy</a></strong></p>
        <hr class="dashed"/>
        <p><a class="button2" href="./ucp.php?mode=register&amp;sid=SECRET">Register</a></p>
        </div>
        </div>
        </div>
        </form>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
- request:
    method: POST
    uri: https://board.example/ucp.php?mode=login&sid=SECRET
    body: username=TapeBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798204946&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:28 GMT
      location:
      - https://board.example/index.php?sid=SECRET
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
- request:
    method: GET
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=6
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:28 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=6" rel="canonical"/>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TapeBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=83">
        <span>Profile</span>
        </a>
        </li>
        <li class="separator"></li>
        <li>
        <a href="./ucp.php?mode=logout&amp;sid=SECRET">
        <span>Logout</span>
        </a>
        </li>
        </ul>
        </div>
        </div>
        </li>
        </ul>
        </div>
        </div>
        </div>
        <div class="page-body" id="page-body">
        <h2 class="topic-title"><a href="./viewtopic.php?t=6">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=6">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="#unread">First unread post</a> • 3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p45">
        <div class="inner">
        <dl class="postprofile" id="profile45">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content45">
        <h3 class="first">
        <a class="first-unread" href="./viewtopic.php?p=45#p45">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=45#p45">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:22:21+00:00">2026-12-25T13:22:21+00:00</time>
        </p>
        <div class="content">Welcome</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p46">
        <div class="inner">
        <dl class="postprofile" id="profile46">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content46">
        <h3>
        <a href="./viewtopic.php?p=46#p46">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=46#p46">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:22:22+00:00">2026-12-25T13:22:22+00:00</time>
        </p>
        <div class="content">Day 2</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p47">
        <div class="inner">
        <dl class="postprofile" id="profile47">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content47">
        <h3>
        <a href="./viewtopic.php?p=47#p47">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=47#p47">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:22:26+00:00">2026-12-25T13:22:26+00:00</time>
        </p>
        <div class="content">A vote</div>
        </div>
        </div>
        </div>
        </div>
        <div class="quickmod dropdown-container dropdown-container-left dropdown-up dropdown-right dropdown-button-control" id="quickmod">
        <span class="button button-secondary dropdown-trigger dropdown-select">
        <span class="caret"></span>
        </span>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li><a href="./mcp.php?f=2&amp;t=6&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D6&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
- request:
    method: GET
    uri: https://board.example/memberlist.php?mode=team
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:29 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Mafia Test Board - The team</title>
        </head>
        <body class="nojs notouch section-memberlist ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TapeBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=83">
        <span>Profile</span>
        </a>
        </li>
        <li class="separator"></li>
        <li>
        <a href="./ucp.php?mode=logout&amp;sid=SECRET">
        <span>Logout</span>
        </a>
        </li>
        </ul>
        </div>
        </div>
        </li>
        </ul>
        </div>
        </div>
        </div>
        <div class="page-body" id="page-body">
        <h2 class="solo">The team</h2>
        <form action="" method="post">
        <div class="forumbg forumbg-table">
        <div class="inner">
        <table class="table1" id="team">
        <thead>
        <tr>
        <th class="name"><span class="rank-img">Rank </span><a href="./memberlist.php?mode=group&amp;g=5">Administrators</a></th>
        <th class="info">Primary group</th>
        <th class="info">Moderator</th> </tr>
        </thead>
        <tbody>
        <tr class="bg1">
        <td><span class="rank-img">Site Admin</span><a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a></td>
        <td class="info"> <a href="./memberlist.php?mode=group&amp;g=5">Administrators</a>
        </td>
        <td class="info">All forums</td>
        </tr>
        </tbody>
        </table>
        </div>
        </div>
        <div class="forumbg forumbg-table">
        <div class="inner">
        <table class="table1" id="team">
        <thead>
        <tr>
        <th class="name"><span class="rank-img">Rank </span><a href="./memberlist.php?mode=group&amp;g=4">Global moderators</a></th>
        <th class="info">Primary group</th>
        <th class="info">Moderator</th> </tr>
        </thead>
        <tbody>
        <tr class="bg1">
        <td><span class="rank-img"></span><a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=59">Marge</a></td>
        <td class="info"> <a href="./memberlist.php?mode=group&amp;g=4">Global moderators</a>
        </td>
        <td class="info">All forums</td>
        </tr>
        </tbody>
        </table>
        </div>
        </div>
        </form>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
- request:
    method: GET
    uri: https://board.example/posting.php?mode=reply&t=6
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:29 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Mafia Test Board - Post a reply</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TapeBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=83">
        <span>Profile</span>
        </a>
        </li>
        <li class="separator"></li>
        <li>
        <a href="./ucp.php?mode=logout&amp;sid=SECRET">
        <span>Logout</span>
        </a>
        </li>
        </ul>
        </div>
        </div>
        </li>
        </ul>
        </div>
        </div>
        </div>
        <div class="page-body" id="page-body">
        <h2 class="posting-title"><a href="./viewtopic.php?t=6">A game</a></h2>
        <form action="./posting.php?mode=reply&amp;t=6" enctype="multipart/form-data" id="postform" method="post">
        <div class="panel" id="postingbox">
        <div class="inner">
        <h3>Post a reply</h3>
        <fieldset class="fields1">
        <dl>
        <dt><label for="icon">Post icon:</label></dt>
        <dd>
        <label for="icon"><input checked="checked" id="icon" name="icon" type="radio" value="0"/> None</label>
        <label for="icon-1"><input id="icon-1" name="icon" type="radio" value="1"/><img alt="" height="16" src="./images/icons/misc/fire.gif" width="16"/></label> <label for="icon-5"><input id="icon-5" name="icon" type="radio" value="5"/><img alt="" height="16" src="./images/icons/misc/star.gif" width="16"/></label> <label for="icon-6"><input id="icon-6" name="icon" type="radio" value="6"/><img alt="" height="16" src="./images/icons/misc/radioactive.gif" width="16"/></label> <label for="icon-4"><input id="icon-4" name="icon" type="radio" value="4"/><img alt="" height="16" src="./images/icons/misc/heart.gif" width="16"/></label> <label for="icon-7"><input id="icon-7" name="icon" type="radio" value="7"/><img alt="" height="16" src="./images/icons/misc/thinking.gif" width="16"/></label> <label for="icon-9"><input id="icon-9" name="icon" type="radio" value="9"/><img alt="" height="16" src="./images/icons/smile/question.gif" width="16"/></label> <label for="icon-10"><input id="icon-10" name="icon" type="radio" value="10"/><img alt="" height="16" src="./images/icons/smile/alert.gif" width="16"/></label> <label for="icon-8"><input id="icon-8" name="icon" type="radio" value="8"/><img alt="" height="16" src="./images/icons/smile/info.gif" width="16"/></label> <label for="icon-2"><input id="icon-2" name="icon" type="radio" value="2"/><img alt="" height="16" src="./images/icons/smile/redface.gif" width="16"/></label> <label for="icon-3"><input id="icon-3" name="icon" type="radio" value="3"/><img alt="" height="16" src="./images/icons/smile/mrgreen.gif" width="16"/></label>
        </dd>
        </dl>
        <dl>
        <dt><label for="subject">Subject:</label></dt>
        <dd>
        <input class="inputbox autowidth" id="subject" maxlength="124" name="subject" size="45" type="text" value="Re: A game"/>
        </dd>
        </dl>
        <select class="bbcode-size" name="addbbcode20">
        <option value="50">Tiny</option>
        <option value="85">Small</option>
        <option selected="selected" value="100">Normal</option>
        <option value="150">Large</option>
        <option value="200">Huge</option>
        </select>
        <div class="message-box" id="message-box">
        <textarea class="inputbox" cols="76" id="message" name="message" rows="15"></textarea>
        </div>
        </fieldset>
        </div>
        </div>
        <div class="panel bg2">
        <div class="inner">
        <fieldset class="submit-buttons">
        <input name="topic_cur_post_id" type="hidden" value="47"/>
        <input class="button2" name="save" type="submit" value="Save draft"/>  <input class="button1" name="preview" type="submit" value="Preview"/>
        <input class="button1 default-submit-action" name="post" type="submit" value="Submit"/>
        </fieldset>
        </div>
        </div>
        <div class="panel bg3" id="options-panel">
        <div class="inner">
        <fieldset class="fields1">
        <div><label for="disable_bbcode"><input id="disable_bbcode" name="disable_bbcode" type="checkbox"/> Disable BBCode</label></div>
        <div><label for="disable_smilies"><input id="disable_smilies" name="disable_smilies" type="checkbox"/> Disable smilies</label></div>
        <div><label for="disable_magic_url"><input id="disable_magic_url" name="disable_magic_url" type="checkbox"/> Do not automatically parse URLs</label></div>
        <div><label for="attach_sig"><input checked="checked" id="attach_sig" name="attach_sig" type="checkbox"/> Attach a signature (signatures can be altered via the UCP)</label></div>
        <div><label for="lock_topic"><input id="lock_topic" name="lock_topic" type="checkbox"/> Lock topic</label></div>
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798204949"/>
        <input name="form_token" type="hidden" value="SECRET"/>
        </div>
        </div>
        <div class="panel bg3 panel-container" id="attach-panel">
        <div class="inner">
        <p>If you wish to attach one or more files enter the details below. <span class="hidden" id="drag-n-drop-message">You may also attach files by dragging and dropping them in the message box.</span></p>
        <p>Maximum filesize per attachment: 256 KiB.</p>
        <fieldset class="fields2" id="attach-panel-basic">
        <dl>
        <dt><label for="fileupload">Filename:</label></dt>
        <dd>
        <input accept=".gif,.png,.jpeg,.jpg,.tif,.tiff,.tga,.gtar,.gz,.tar,.zip,.rar,.ace,.torrent,.tgz,.bz2,.7z" class="inputbox autowidth" id="fileupload" name="fileupload" type="file"/>
        <input class="button2" name="add_file" type="submit" value="Add the file"/>
        </dd>
        </dl>
        <dl>
        <dt><label for="filecomment">File comment:</label></dt>
        <dd><textarea class="inputbox autowidth" cols="40" id="filecomment" name="filecomment" rows="1"></textarea></dd>
        </dl>
        </fieldset>
        </div>
        </div>
        <h3 class="review" id="review">
        <span class="right-box"><a href="#review">Expand view</a></span>
        Topic review: A game
        </h3>
        <hr/>
        <p>
        <a class="top" href="#postingbox">
        <span>Top</span>
        </a>
        </p>
        </form>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
- request:
    method: POST
    uri: https://board.example/posting.php?mode=reply&t=6
    body: icon=0&subject=Re%3A+A+game&addbbcode20=100&message=Alive%3A+5&show_panel=options-panel&creation_time=1798204949&form_token=SECRET&filecomment=&disable_smilies=on&disable_magic_url=on&post=Submit
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:31 GMT
      location:
      - https://board.example/viewtopic.php?p=48#p48
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
- request:
    method: GET
    uri: https://board.example/viewtopic.php?p=48&sk=t&sd=a&st=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:31 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=6" rel="canonical"/>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TapeBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=83">
        <span>Profile</span>
        </a>
        </li>
        <li class="separator"></li>
        <li>
        <a href="./ucp.php?mode=logout&amp;sid=SECRET">
        <span>Logout</span>
        </a>
        </li>
        </ul>
        </div>
        </div>
        </li>
        </ul>
        </div>
        </div>
        </div>
        <div class="page-body" id="page-body">
        <h2 class="topic-title"><a href="./viewtopic.php?t=6">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=6">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        4 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p45">
        <div class="inner">
        <dl class="postprofile" id="profile45">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content45">
        <h3 class="first">
        <a href="./viewtopic.php?p=45#p45">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=45#p45">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:22:21+00:00">2026-12-25T13:22:21+00:00</time>
        </p>
        <div class="content">Welcome</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p46">
        <div class="inner">
        <dl class="postprofile" id="profile46">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content46">
        <h3>
        <a href="./viewtopic.php?p=46#p46">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=46#p46">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:22:22+00:00">2026-12-25T13:22:22+00:00</time>
        </p>
        <div class="content">Day 2</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p47">
        <div class="inner">
        <dl class="postprofile" id="profile47">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content47">
        <h3>
        <a href="./viewtopic.php?p=47#p47">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=47#p47">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:22:26+00:00">2026-12-25T13:22:26+00:00</time>
        </p>
        <div class="content">A vote</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p48">
        <div class="inner">
        <dl class="postprofile" id="profile48">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content48">
        <h3>
        <a href="./viewtopic.php?p=48#p48">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=48#p48">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:22:31+00:00">2026-12-25T13:22:31+00:00</time>
        </p>
        <div class="content">Alive: 5</div>
        </div>
        </div>
        </div>
        </div>
        <div class="quickmod dropdown-container dropdown-container-left dropdown-up dropdown-right dropdown-button-control" id="quickmod">
        <span class="button button-secondary dropdown-trigger dropdown-select">
        <span class="caret"></span>
        </span>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li><a href="./mcp.php?f=2&amp;t=6&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D6&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
- request:
    method: GET
    uri: https://board.example/posting.php?mode=edit&p=48
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:34 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Mafia Test Board - Edit post</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TapeBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=83">
        <span>Profile</span>
        </a>
        </li>
        <li class="separator"></li>
        <li>
        <a href="./ucp.php?mode=logout&amp;sid=SECRET">
        <span>Logout</span>
        </a>
        </li>
        </ul>
        </div>
        </div>
        </li>
        </ul>
        </div>
        </div>
        </div>
        <div class="page-body" id="page-body">
        <h2 class="posting-title"><a href="./viewtopic.php?t=6">A game</a></h2>
        <form action="./posting.php?mode=edit&amp;p=48" enctype="multipart/form-data" id="postform" method="post">
        <div class="panel" id="postingbox">
        <div class="inner">
        <h3>Edit post</h3>
        <fieldset class="fields1">
        <dl>
        <dt><label for="icon">Post icon:</label></dt>
        <dd>
        <label for="icon"><input checked="checked" id="icon" name="icon" type="radio" value="0"/> None</label>
        <label for="icon-1"><input id="icon-1" name="icon" type="radio" value="1"/><img alt="" height="16" src="./images/icons/misc/fire.gif" width="16"/></label> <label for="icon-5"><input id="icon-5" name="icon" type="radio" value="5"/><img alt="" height="16" src="./images/icons/misc/star.gif" width="16"/></label> <label for="icon-6"><input id="icon-6" name="icon" type="radio" value="6"/><img alt="" height="16" src="./images/icons/misc/radioactive.gif" width="16"/></label> <label for="icon-4"><input id="icon-4" name="icon" type="radio" value="4"/><img alt="" height="16" src="./images/icons/misc/heart.gif" width="16"/></label> <label for="icon-7"><input id="icon-7" name="icon" type="radio" value="7"/><img alt="" height="16" src="./images/icons/misc/thinking.gif" width="16"/></label> <label for="icon-9"><input id="icon-9" name="icon" type="radio" value="9"/><img alt="" height="16" src="./images/icons/smile/question.gif" width="16"/></label> <label for="icon-10"><input id="icon-10" name="icon" type="radio" value="10"/><img alt="" height="16" src="./images/icons/smile/alert.gif" width="16"/></label> <label for="icon-8"><input id="icon-8" name="icon" type="radio" value="8"/><img alt="" height="16" src="./images/icons/smile/info.gif" width="16"/></label> <label for="icon-2"><input id="icon-2" name="icon" type="radio" value="2"/><img alt="" height="16" src="./images/icons/smile/redface.gif" width="16"/></label> <label for="icon-3"><input id="icon-3" name="icon" type="radio" value="3"/><img alt="" height="16" src="./images/icons/smile/mrgreen.gif" width="16"/></label>
        </dd>
        </dl>
        <dl>
        <dt><label for="subject">Subject:</label></dt>
        <dd>
        <input class="inputbox autowidth" id="subject" maxlength="124" name="subject" size="45" type="text" value="Re: A game"/>
        </dd>
        </dl>
        <select class="bbcode-size" name="addbbcode20">
        <option value="50">Tiny</option>
        <option value="85">Small</option>
        <option selected="selected" value="100">Normal</option>
        <option value="150">Large</option>
        <option value="200">Huge</option>
        </select>
        <div class="message-box" id="message-box">
        <textarea class="inputbox" cols="76" id="message" name="message" rows="15">Alive: 5</textarea>
        </div>
        </fieldset>
        </div>
        </div>
        <div class="panel bg2">
        <div class="inner">
        <fieldset class="submit-buttons">
        <input name="edit_post_message_checksum" type="hidden" value="SECRET"/>
        <input name="edit_post_subject_checksum" type="hidden" value="SECRET"/>
        <input class="button1" name="preview" type="submit" value="Preview"/>
        <input class="button1 default-submit-action" name="post" type="submit" value="Submit"/>
        </fieldset>
        </div>
        </div>
        <div class="panel bg3" id="options-panel">
        <div class="inner">
        <fieldset class="fields1">
        <div><label for="disable_bbcode"><input id="disable_bbcode" name="disable_bbcode" type="checkbox"/> Disable BBCode</label></div>
        <div><label for="disable_smilies"><input checked="checked" id="disable_smilies" name="disable_smilies" type="checkbox"/> Disable smilies</label></div>
        <div><label for="disable_magic_url"><input checked="checked" id="disable_magic_url" name="disable_magic_url" type="checkbox"/> Do not automatically parse URLs</label></div>
        <div><label for="attach_sig"><input id="attach_sig" name="attach_sig" type="checkbox"/> Attach a signature (signatures can be altered via the UCP)</label></div>
        <div><label for="lock_topic"><input id="lock_topic" name="lock_topic" type="checkbox"/> Lock topic</label></div>
        <div><label for="lock_post"><input id="lock_post" name="lock_post" type="checkbox"/> Lock post [Prevent editing]</label></div>
        <hr class="dashed"/>
        <dl>
        <dt><label for="delete">Delete post:</label></dt>
        <dd><label for="delete_permanent"><input id="delete_permanent" name="delete_permanent" type="checkbox"/> Permanently delete this post so it can not be recovered</label></dd>
        </dl>
        <dl>
        <dt><label for="edit_reason">Reason for editing this post:</label></dt>
        <dd><input class="inputbox" id="edit_reason" name="edit_reason" type="text" value=""/></dd>
        </dl>
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798204954"/>
        <input name="form_token" type="hidden" value="SECRET"/>
        </div>
        </div>
        <div class="panel bg3 panel-container" id="attach-panel">
        <div class="inner">
        <p>If you wish to attach one or more files enter the details below. <span class="hidden" id="drag-n-drop-message">You may also attach files by dragging and dropping them in the message box.</span></p>
        <p>Maximum filesize per attachment: 256 KiB.</p>
        <fieldset class="fields2" id="attach-panel-basic">
        <dl>
        <dt><label for="fileupload">Filename:</label></dt>
        <dd>
        <input accept=".gif,.png,.jpeg,.jpg,.tif,.tiff,.tga,.gtar,.gz,.tar,.zip,.rar,.ace,.torrent,.tgz,.bz2,.7z" class="inputbox autowidth" id="fileupload" name="fileupload" type="file"/>
        <input class="button2" name="add_file" type="submit" value="Add the file"/>
        </dd>
        </dl>
        <dl>
        <dt><label for="filecomment">File comment:</label></dt>
        <dd><textarea class="inputbox autowidth" cols="40" id="filecomment" name="filecomment" rows="1"></textarea></dd>
        </dl>
        </fieldset>
        </div>
        </div>
        </form>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
- request:
    method: POST
    uri: https://board.example/posting.php?mode=edit&p=48
    body: icon=0&subject=Re%3A+A+game&addbbcode20=100&message=Alive%3A+4&edit_post_message_checksum=SECRET&edit_post_subject_checksum=SECRET&disable_smilies=on&disable_magic_url=on&edit_reason=&show_panel=options-panel&creation_time=1798204954&form_token=SECRET&filecomment=&post=Submit
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:35 GMT
      location:
      - https://board.example/viewtopic.php?p=48#p48
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
- request:
    method: GET
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=6
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:36 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=6" rel="canonical"/>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TapeBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=83">
        <span>Profile</span>
        </a>
        </li>
        <li class="separator"></li>
        <li>
        <a href="./ucp.php?mode=logout&amp;sid=SECRET">
        <span>Logout</span>
        </a>
        </li>
        </ul>
        </div>
        </div>
        </li>
        </ul>
        </div>
        </div>
        </div>
        <div class="page-body" id="page-body">
        <h2 class="topic-title"><a href="./viewtopic.php?t=6">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=6">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        5 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p45">
        <div class="inner">
        <dl class="postprofile" id="profile45">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content45">
        <h3 class="first">
        <a href="./viewtopic.php?p=45#p45">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=45#p45">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:22:21+00:00">2026-12-25T13:22:21+00:00</time>
        </p>
        <div class="content">Welcome</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p46">
        <div class="inner">
        <dl class="postprofile" id="profile46">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content46">
        <h3>
        <a href="./viewtopic.php?p=46#p46">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=46#p46">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:22:22+00:00">2026-12-25T13:22:22+00:00</time>
        </p>
        <div class="content">Day 2</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p47">
        <div class="inner">
        <dl class="postprofile" id="profile47">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content47">
        <h3>
        <a href="./viewtopic.php?p=47#p47">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=47#p47">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:22:26+00:00">2026-12-25T13:22:26+00:00</time>
        </p>
        <div class="content">A vote</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p48">
        <div class="inner">
        <dl class="postprofile" id="profile48">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content48">
        <h3>
        <a href="./viewtopic.php?p=48#p48">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=48#p48">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:22:31+00:00">2026-12-25T13:22:31+00:00</time>
        </p>
        <div class="content">Alive: 4</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p49">
        <div class="inner">
        <dl class="postprofile" id="profile49">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content49">
        <h3>
        <a href="./viewtopic.php?p=49#p49">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=49#p49">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:22:33+00:00">2026-12-25T13:22:33+00:00</time>
        </p>
        <div class="content">Hello, bot</div>
        </div>
        </div>
        </div>
        </div>
        <div class="quickmod dropdown-container dropdown-container-left dropdown-up dropdown-right dropdown-button-control" id="quickmod">
        <span class="button button-secondary dropdown-trigger dropdown-select">
        <span class="caret"></span>
        </span>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li><a href="./mcp.php?f=2&amp;t=6&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D6&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
