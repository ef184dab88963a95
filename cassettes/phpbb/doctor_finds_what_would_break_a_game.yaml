notes:
  began: 2026-12-26 09:49:37.825498+00:00
  cast:
    url: https://board.example/
    section: '2'
    bot: TapeBot
    players:
    - Tess
    - Theo
    password: SECRET
    private_section: null
    plain: PlainBot
    newcomer: Novice
    hermit: Hermit
    banned: Banned
  crowd:
  - did: start | PlainBot | 2 | A game | Welcome
    answer: '7'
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
      - Sat, 26 Dec 2026 09:49:44 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - User Control Panel - Login</title>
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
        <input name="creation_time" type="hidden" value="1798278584"/>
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
    body: username=PlainBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798278584&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Sat, 26 Dec 2026 09:49:48 GMT
      location:
      - https://board.example/index.php?sid=SECRET
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
- request:
    method: GET
    uri: https://board.example/index.php
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:49:48 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Index page</title>
        <link href="https://board.example/" rel="canonical"/>
        </head>
        <body class="nojs notouch section-index ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <p class="right responsive-center time rightside">Last visit was: Sat Dec 26, 2026 9:49 am</p>
        <p class="responsive-center time">It is currently Sat Dec 26, 2026 9:49 am</p>
        <div class="action-bar compact">
        <a class="mark-read rightside" href="./index.php?hash=SECRET&amp;mark=forums&amp;mark_time=1798278588">Mark forums read</a>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
- request:
    method: GET
    uri: https://board.example/index.php
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:49:49 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Index page</title>
        <link href="https://board.example/" rel="canonical"/>
        </head>
        <body class="nojs notouch section-index ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <p class="right responsive-center time rightside">Last visit was: Sat Dec 26, 2026 9:49 am</p>
        <p class="responsive-center time">It is currently Sat Dec 26, 2026 9:49 am</p>
        <div class="action-bar compact">
        <a class="mark-read rightside" href="./index.php?hash=SECRET&amp;mark=forums&amp;mark_time=1798278589">Mark forums read</a>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
- request:
    method: GET
    uri: https://board.example/posting.php?mode=post&f=2
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:49:50 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Post a new topic</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="posting-title"><a href="./viewforum.php?f=2">Mini Normal Games</a></h2>
        <form action="./posting.php?mode=post&amp;f=2" enctype="multipart/form-data" id="postform" method="post">
        <div class="panel" id="postingbox">
        <div class="inner">
        <h3>Post a new topic</h3>
        <fieldset class="fields1">
        <dl>
        <dt><label for="icon">Topic icon:</label></dt>
        <dd>
        <label for="icon"><input checked="checked" id="icon" name="icon" type="radio" value="0"/> None</label>
        <label for="icon-1"><input id="icon-1" name="icon" type="radio" value="1"/><img alt="" height="16" src="./images/icons/misc/fire.gif" width="16"/></label> <label for="icon-5"><input id="icon-5" name="icon" type="radio" value="5"/><img alt="" height="16" src="./images/icons/misc/star.gif" width="16"/></label> <label for="icon-6"><input id="icon-6" name="icon" type="radio" value="6"/><img alt="" height="16" src="./images/icons/misc/radioactive.gif" width="16"/></label> <label for="icon-4"><input id="icon-4" name="icon" type="radio" value="4"/><img alt="" height="16" src="./images/icons/misc/heart.gif" width="16"/></label> <label for="icon-7"><input id="icon-7" name="icon" type="radio" value="7"/><img alt="" height="16" src="./images/icons/misc/thinking.gif" width="16"/></label> <label for="icon-9"><input id="icon-9" name="icon" type="radio" value="9"/><img alt="" height="16" src="./images/icons/smile/question.gif" width="16"/></label> <label for="icon-10"><input id="icon-10" name="icon" type="radio" value="10"/><img alt="" height="16" src="./images/icons/smile/alert.gif" width="16"/></label> <label for="icon-8"><input id="icon-8" name="icon" type="radio" value="8"/><img alt="" height="16" src="./images/icons/smile/info.gif" width="16"/></label> <label for="icon-2"><input id="icon-2" name="icon" type="radio" value="2"/><img alt="" height="16" src="./images/icons/smile/redface.gif" width="16"/></label> <label for="icon-3"><input id="icon-3" name="icon" type="radio" value="3"/><img alt="" height="16" src="./images/icons/smile/mrgreen.gif" width="16"/></label>
        </dd>
        </dl>
        <dl>
        <dt><label for="subject">Subject:</label></dt>
        <dd>
        <input class="inputbox autowidth" id="subject" maxlength="120" name="subject" size="45" type="text" value=""/>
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
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798278590"/>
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
    method: GET
    uri: https://board.example/viewforum.php?f=2&sk=t&sd=d&st=0&start=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:49:51 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Mini Normal Games - Test Board</title>
        <link href="https://board.example/viewforum.php?f=2" rel="canonical"/>
        </head>
        <body class="nojs notouch section-viewforum ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="forum-title"><a href="./viewforum.php?f=2">Mini Normal Games</a></h2>
        <div>
        <p><strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a></p></div>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=post&amp;f=2">
        <span>New Topic</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./viewforum.php?hash=SECRET&amp;f=2&amp;mark=topics&amp;mark_time=1798278591">Mark topics read</a> • 7 topics
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="forumbg">
        <div class="inner">
        <ul class="topiclist">
        <li class="header">
        <dl class="row-item">
        <dt><div class="list-inner">Topics</div></dt>
        <dd class="posts">Replies</dd>
        <dd class="views">Views</dd>
        <dd class="lastpost"><span>Last post</span></dd>
        </dl>
        </li>
        </ul>
        <ul class="topiclist topics">
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=7">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> « <a href="./viewtopic.php?p=468#p468"><time datetime="2026-12-26T09:49:44+00:00">Sat Dec 26, 2026 9:49 am</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> » <time datetime="2026-12-26T09:49:44+00:00">Sat Dec 26, 2026 9:49 am</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> <a href="./viewtopic.php?p=468#p468">
        </a>
        <br/><time datetime="2026-12-26T09:49:44+00:00">Sat Dec 26, 2026 9:49 am</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_unread">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=6&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=6&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=6">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> « <a href="./viewtopic.php?p=467#p467"><time datetime="2026-12-26T09:48:58+00:00">Sat Dec 26, 2026 9:48 am</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> » <time datetime="2026-12-26T09:48:58+00:00">Sat Dec 26, 2026 9:48 am</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> <a href="./viewtopic.php?p=467#p467">
        </a>
        <br/><time datetime="2026-12-26T09:48:58+00:00">Sat Dec 26, 2026 9:48 am</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_unread">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=5&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=5&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=5">Finding</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a> « <a href="./viewtopic.php?p=466#p466"><time datetime="2026-12-26T09:47:36+00:00">Sat Dec 26, 2026 9:47 am</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> » <time datetime="2026-12-26T09:47:28+00:00">Sat Dec 26, 2026 9:47 am</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">4 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a> <a href="./viewtopic.php?p=466#p466">
        </a>
        <br/><time datetime="2026-12-26T09:47:36+00:00">Sat Dec 26, 2026 9:47 am</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_unread_hot">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=4&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=4&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=4">Long</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a> « <a href="./viewtopic.php?p=463#p463"><time datetime="2026-12-26T08:58:51+00:00">Sat Dec 26, 2026 8:58 am</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>459</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=79">Warden</a> » <time datetime="2026-12-26T01:19:51+00:00">Sat Dec 26, 2026 1:19 am</time>
        </div>
        <div class="pagination">
        <span></span>
        <ul>
        <li><a class="button" href="./viewtopic.php?t=4">1</a></li>
        <li class="ellipsis"><span>…</span></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=410">42</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=420">43</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=430">44</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=440">45</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=450">46</a></li>
        </ul>
        </div>
        </div>
        </dt>
        <dd class="posts">459 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a> <a href="./viewtopic.php?p=463#p463">
        </a>
        <br/><time datetime="2026-12-26T08:58:51+00:00">Sat Dec 26, 2026 8:58 am</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=3">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> « <a href="./viewtopic.php?p=3#p3"><time datetime="2026-12-26T08:57:02+00:00">Sat Dec 26, 2026 8:57 am</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> » <time datetime="2026-12-26T08:57:02+00:00">Sat Dec 26, 2026 8:57 am</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> <a href="./viewtopic.php?p=3#p3">
        </a>
        <br/><time datetime="2026-12-26T08:57:02+00:00">Sat Dec 26, 2026 8:57 am</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_unread">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=2&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=2&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=2">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> « <a href="./viewtopic.php?p=2#p2"><time datetime="2026-12-26T08:56:52+00:00">Sat Dec 26, 2026 8:56 am</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> » <time datetime="2026-12-26T08:56:52+00:00">Sat Dec 26, 2026 8:56 am</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> <a href="./viewtopic.php?p=2#p2">
        </a>
        <br/><time datetime="2026-12-26T08:56:52+00:00">Sat Dec 26, 2026 8:56 am</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=1">Welcome to phpBB3</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> « <a href="./viewtopic.php?p=1#p1"><time datetime="2026-12-26T08:55:39+00:00">Sat Dec 26, 2026 8:55 am</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> » <time datetime="2026-12-26T08:55:39+00:00">Sat Dec 26, 2026 8:55 am</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> <a href="./viewtopic.php?p=1#p1">
        </a>
        <br/><time datetime="2026-12-26T08:55:39+00:00">Sat Dec 26, 2026 8:55 am</time>
        </span>
        </dd>
        </dl>
        </li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=7
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:49:52 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Test Board</title>
        <link href="https://board.example/viewtopic.php?t=7" rel="canonical"/>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=7">A game</a></h2>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=7">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        1 post
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p468">
        <div class="inner">
        <dl class="postprofile" id="profile468">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content468">
        <h3 class="first">
        <a href="./viewtopic.php?p=468#p468">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=468#p468">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a></strong> » </span><time datetime="2026-12-26T09:49:44+00:00">Sat Dec 26, 2026 9:49 am</time>
        </p>
        <div class="content">Welcome</div>
        </div>
        </div>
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
    uri: https://board.example/posting.php?mode=reply&t=7
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:49:53 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Post a reply</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="posting-title"><a href="./viewtopic.php?t=7">A game</a></h2>
        <form action="./posting.php?mode=reply&amp;t=7" enctype="multipart/form-data" id="postform" method="post">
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
        <input name="topic_cur_post_id" type="hidden" value="468"/>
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
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798278593"/>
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
    method: GET
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=7
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:49:54 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Test Board</title>
        <link href="https://board.example/viewtopic.php?t=7" rel="canonical"/>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=7">A game</a></h2>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=7">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        1 post
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p468">
        <div class="inner">
        <dl class="postprofile" id="profile468">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content468">
        <h3 class="first">
        <a href="./viewtopic.php?p=468#p468">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=468#p468">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a></strong> » </span><time datetime="2026-12-26T09:49:44+00:00">Sat Dec 26, 2026 9:49 am</time>
        </p>
        <div class="content">Welcome</div>
        </div>
        </div>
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
    uri: https://board.example/viewforum.php?f=2&sk=t&sd=d&st=0&start=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:49:55 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Mini Normal Games - Test Board</title>
        <link href="https://board.example/viewforum.php?f=2" rel="canonical"/>
        </head>
        <body class="nojs notouch section-viewforum ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="forum-title"><a href="./viewforum.php?f=2">Mini Normal Games</a></h2>
        <div>
        <p><strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a></p></div>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=post&amp;f=2">
        <span>New Topic</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./viewforum.php?hash=SECRET&amp;f=2&amp;mark=topics&amp;mark_time=1798278595">Mark topics read</a> • 7 topics
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="forumbg">
        <div class="inner">
        <ul class="topiclist">
        <li class="header">
        <dl class="row-item">
        <dt><div class="list-inner">Topics</div></dt>
        <dd class="posts">Replies</dd>
        <dd class="views">Views</dd>
        <dd class="lastpost"><span>Last post</span></dd>
        </dl>
        </li>
        </ul>
        <ul class="topiclist topics">
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=7">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> « <a href="./viewtopic.php?p=468#p468"><time datetime="2026-12-26T09:49:44+00:00">Sat Dec 26, 2026 9:49 am</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> » <time datetime="2026-12-26T09:49:44+00:00">Sat Dec 26, 2026 9:49 am</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> <a href="./viewtopic.php?p=468#p468">
        </a>
        <br/><time datetime="2026-12-26T09:49:44+00:00">Sat Dec 26, 2026 9:49 am</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_unread">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=6&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=6&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=6">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> « <a href="./viewtopic.php?p=467#p467"><time datetime="2026-12-26T09:48:58+00:00">Sat Dec 26, 2026 9:48 am</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> » <time datetime="2026-12-26T09:48:58+00:00">Sat Dec 26, 2026 9:48 am</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> <a href="./viewtopic.php?p=467#p467">
        </a>
        <br/><time datetime="2026-12-26T09:48:58+00:00">Sat Dec 26, 2026 9:48 am</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_unread">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=5&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=5&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=5">Finding</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a> « <a href="./viewtopic.php?p=466#p466"><time datetime="2026-12-26T09:47:36+00:00">Sat Dec 26, 2026 9:47 am</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> » <time datetime="2026-12-26T09:47:28+00:00">Sat Dec 26, 2026 9:47 am</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">4 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a> <a href="./viewtopic.php?p=466#p466">
        </a>
        <br/><time datetime="2026-12-26T09:47:36+00:00">Sat Dec 26, 2026 9:47 am</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_unread_hot">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=4&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=4&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=4">Long</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a> « <a href="./viewtopic.php?p=463#p463"><time datetime="2026-12-26T08:58:51+00:00">Sat Dec 26, 2026 8:58 am</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>459</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=79">Warden</a> » <time datetime="2026-12-26T01:19:51+00:00">Sat Dec 26, 2026 1:19 am</time>
        </div>
        <div class="pagination">
        <span></span>
        <ul>
        <li><a class="button" href="./viewtopic.php?t=4">1</a></li>
        <li class="ellipsis"><span>…</span></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=410">42</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=420">43</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=430">44</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=440">45</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=450">46</a></li>
        </ul>
        </div>
        </div>
        </dt>
        <dd class="posts">459 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a> <a href="./viewtopic.php?p=463#p463">
        </a>
        <br/><time datetime="2026-12-26T08:58:51+00:00">Sat Dec 26, 2026 8:58 am</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=3">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> « <a href="./viewtopic.php?p=3#p3"><time datetime="2026-12-26T08:57:02+00:00">Sat Dec 26, 2026 8:57 am</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> » <time datetime="2026-12-26T08:57:02+00:00">Sat Dec 26, 2026 8:57 am</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> <a href="./viewtopic.php?p=3#p3">
        </a>
        <br/><time datetime="2026-12-26T08:57:02+00:00">Sat Dec 26, 2026 8:57 am</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_unread">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=2&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=2&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=2">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> « <a href="./viewtopic.php?p=2#p2"><time datetime="2026-12-26T08:56:52+00:00">Sat Dec 26, 2026 8:56 am</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> » <time datetime="2026-12-26T08:56:52+00:00">Sat Dec 26, 2026 8:56 am</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> <a href="./viewtopic.php?p=2#p2">
        </a>
        <br/><time datetime="2026-12-26T08:56:52+00:00">Sat Dec 26, 2026 8:56 am</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=1">Welcome to phpBB3</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> « <a href="./viewtopic.php?p=1#p1"><time datetime="2026-12-26T08:55:39+00:00">Sat Dec 26, 2026 8:55 am</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> » <time datetime="2026-12-26T08:55:39+00:00">Sat Dec 26, 2026 8:55 am</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> <a href="./viewtopic.php?p=1#p1">
        </a>
        <br/><time datetime="2026-12-26T08:55:39+00:00">Sat Dec 26, 2026 8:55 am</time>
        </span>
        </dd>
        </dl>
        </li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=4
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:49:57 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Long - Test Board</title>
        <link href="https://board.example/viewtopic.php?t=4" rel="canonical"/>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=4">Long</a></h2>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=4">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./viewtopic.php?t=4&amp;view=unread#unread">First unread post</a> • 460 posts
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=10">2</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=20">3</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=30">4</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=40">5</a></li>
        <li class="ellipsis"><span>…</span></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=450">46</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./viewtopic.php?t=4&amp;start=10" rel="next"></a></li>
        </ul>
        </div>
        </div>
        <div class="post has-profile bg2" id="p4">
        <div class="inner">
        <dl class="postprofile" id="profile4">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=79">Warden</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content4">
        <h3 class="first">
        <a href="./viewtopic.php?p=4#p4">Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=4#p4">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=79">Warden</a></strong> » </span><time datetime="2026-12-26T01:19:51+00:00">Sat Dec 26, 2026 1:19 am</time>
        </p>
        <div class="content">Day 1</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p5">
        <div class="inner">
        <dl class="postprofile" id="profile5">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=63">Ann</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content5">
        <h3>
        <a href="./viewtopic.php?p=5#p5">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=5#p5">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=63">Ann</a></strong> » </span><time datetime="2026-12-26T01:20:51+00:00">Sat Dec 26, 2026 1:20 am</time>
        </p>
        <div class="content">Post 1 <strong class="text-strong">VOTE: Ann</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2" id="p6">
        <div class="inner">
        <dl class="postprofile" id="profile6">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=64">Bob</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content6">
        <h3>
        <a href="./viewtopic.php?p=6#p6">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=6#p6">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=64">Bob</a></strong> » </span><time datetime="2026-12-26T01:21:51+00:00">Sat Dec 26, 2026 1:21 am</time>
        </p>
        <div class="content">Post 2 <strong class="text-strong">VOTE: Dev</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p7">
        <div class="inner">
        <dl class="postprofile" id="profile7">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=65">Cleo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content7">
        <h3>
        <a href="./viewtopic.php?p=7#p7">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=7#p7">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=65">Cleo</a></strong> » </span><time datetime="2026-12-26T01:22:51+00:00">Sat Dec 26, 2026 1:22 am</time>
        </p>
        <div class="content">Post 3 <strong class="text-strong">VOTE: Bob</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2" id="p8">
        <div class="inner">
        <dl class="postprofile" id="profile8">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content8">
        <h3>
        <a href="./viewtopic.php?p=8#p8">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=8#p8">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a></strong> » </span><time datetime="2026-12-26T01:23:51+00:00">Sat Dec 26, 2026 1:23 am</time>
        </p>
        <div class="content">Post 4 <strong class="text-strong">VOTE: Edith</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p9">
        <div class="inner">
        <dl class="postprofile" id="profile9">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=67">Edith</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content9">
        <h3>
        <a href="./viewtopic.php?p=9#p9">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=9#p9">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=67">Edith</a></strong> » </span><time datetime="2026-12-26T01:24:51+00:00">Sat Dec 26, 2026 1:24 am</time>
        </p>
        <div class="content">Post 5 <strong class="text-strong">VOTE: Cleo</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2" id="p10">
        <div class="inner">
        <dl class="postprofile" id="profile10">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=63">Ann</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content10">
        <h3>
        <a href="./viewtopic.php?p=10#p10">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=10#p10">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=63">Ann</a></strong> » </span><time datetime="2026-12-26T01:25:51+00:00">Sat Dec 26, 2026 1:25 am</time>
        </p>
        <div class="content">Post 6 <strong class="text-strong">VOTE: Ann</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p11">
        <div class="inner">
        <dl class="postprofile" id="profile11">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=64">Bob</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content11">
        <h3>
        <a href="./viewtopic.php?p=11#p11">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=11#p11">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=64">Bob</a></strong> » </span><time datetime="2026-12-26T01:26:51+00:00">Sat Dec 26, 2026 1:26 am</time>
        </p>
        <div class="content">Post 7 <strong class="text-strong">VOTE: Dev</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2" id="p12">
        <div class="inner">
        <dl class="postprofile" id="profile12">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=65">Cleo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content12">
        <h3>
        <a href="./viewtopic.php?p=12#p12">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=12#p12">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=65">Cleo</a></strong> » </span><time datetime="2026-12-26T01:27:51+00:00">Sat Dec 26, 2026 1:27 am</time>
        </p>
        <div class="content">Post 8 <strong class="text-strong">VOTE: Bob</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p13">
        <div class="inner">
        <dl class="postprofile" id="profile13">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content13">
        <h3>
        <a href="./viewtopic.php?p=13#p13">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=13#p13">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a></strong> » </span><time datetime="2026-12-26T01:28:51+00:00">Sat Dec 26, 2026 1:28 am</time>
        </p>
        <div class="content">Post 9 <strong class="text-strong">VOTE: Edith</strong></div>
        </div>
        </div>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=4&start=9
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:49:59 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Long - Page 1 - Test Board</title>
        <link href="https://board.example/viewtopic.php?t=4&amp;start=9" rel="canonical"/>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=4&amp;start=9">Long</a></h2>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=4">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./viewtopic.php?t=4&amp;view=unread#unread">First unread post</a> • 460 posts
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=10">2</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=20">3</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=30">4</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=40">5</a></li>
        <li class="ellipsis"><span>…</span></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=450">46</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./viewtopic.php?t=4&amp;start=10" rel="next"></a></li>
        </ul>
        </div>
        </div>
        <div class="post has-profile bg2" id="p13">
        <div class="inner">
        <dl class="postprofile" id="profile13">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content13">
        <h3 class="first">
        <a href="./viewtopic.php?p=13#p13">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=13#p13">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a></strong> » </span><time datetime="2026-12-26T01:28:51+00:00">Sat Dec 26, 2026 1:28 am</time>
        </p>
        <div class="content">Post 9 <strong class="text-strong">VOTE: Edith</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p14">
        <div class="inner">
        <dl class="postprofile" id="profile14">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=67">Edith</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content14">
        <h3>
        <a href="./viewtopic.php?p=14#p14">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=14#p14">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=67">Edith</a></strong> » </span><time datetime="2026-12-26T01:29:51+00:00">Sat Dec 26, 2026 1:29 am</time>
        </p>
        <div class="content">Post 10 <strong class="text-strong">VOTE: Cleo</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2" id="p15">
        <div class="inner">
        <dl class="postprofile" id="profile15">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=63">Ann</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content15">
        <h3>
        <a href="./viewtopic.php?p=15#p15">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=15#p15">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=63">Ann</a></strong> » </span><time datetime="2026-12-26T01:30:51+00:00">Sat Dec 26, 2026 1:30 am</time>
        </p>
        <div class="content">Post 11 <strong class="text-strong">VOTE: Ann</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p16">
        <div class="inner">
        <dl class="postprofile" id="profile16">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=64">Bob</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content16">
        <h3>
        <a href="./viewtopic.php?p=16#p16">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=16#p16">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=64">Bob</a></strong> » </span><time datetime="2026-12-26T01:31:51+00:00">Sat Dec 26, 2026 1:31 am</time>
        </p>
        <div class="content">Post 12 <strong class="text-strong">VOTE: Dev</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2" id="p17">
        <div class="inner">
        <dl class="postprofile" id="profile17">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=65">Cleo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content17">
        <h3>
        <a href="./viewtopic.php?p=17#p17">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=17#p17">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=65">Cleo</a></strong> » </span><time datetime="2026-12-26T01:32:51+00:00">Sat Dec 26, 2026 1:32 am</time>
        </p>
        <div class="content">Post 13 <strong class="text-strong">VOTE: Bob</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p18">
        <div class="inner">
        <dl class="postprofile" id="profile18">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content18">
        <h3>
        <a href="./viewtopic.php?p=18#p18">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=18#p18">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a></strong> » </span><time datetime="2026-12-26T01:33:51+00:00">Sat Dec 26, 2026 1:33 am</time>
        </p>
        <div class="content">Post 14 <strong class="text-strong">VOTE: Edith</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2" id="p19">
        <div class="inner">
        <dl class="postprofile" id="profile19">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=67">Edith</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content19">
        <h3>
        <a href="./viewtopic.php?p=19#p19">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=19#p19">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=67">Edith</a></strong> » </span><time datetime="2026-12-26T01:34:51+00:00">Sat Dec 26, 2026 1:34 am</time>
        </p>
        <div class="content">Post 15 <strong class="text-strong">VOTE: Cleo</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p20">
        <div class="inner">
        <dl class="postprofile" id="profile20">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=63">Ann</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content20">
        <h3>
        <a href="./viewtopic.php?p=20#p20">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=20#p20">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=63">Ann</a></strong> » </span><time datetime="2026-12-26T01:35:51+00:00">Sat Dec 26, 2026 1:35 am</time>
        </p>
        <div class="content">Post 16 <strong class="text-strong">VOTE: Ann</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2" id="p21">
        <div class="inner">
        <dl class="postprofile" id="profile21">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=64">Bob</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content21">
        <h3>
        <a href="./viewtopic.php?p=21#p21">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=21#p21">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=64">Bob</a></strong> » </span><time datetime="2026-12-26T01:36:51+00:00">Sat Dec 26, 2026 1:36 am</time>
        </p>
        <div class="content">Post 17 <strong class="text-strong">VOTE: Dev</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p22">
        <div class="inner">
        <dl class="postprofile" id="profile22">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=65">Cleo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content22">
        <h3>
        <a href="./viewtopic.php?p=22#p22">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=22#p22">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=65">Cleo</a></strong> » </span><time datetime="2026-12-26T01:37:51+00:00">Sat Dec 26, 2026 1:37 am</time>
        </p>
        <div class="content">Post 18 <strong class="text-strong">VOTE: Bob</strong></div>
        </div>
        </div>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&p=22
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:01 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Long - Page 2 - Test Board</title>
        <link href="https://board.example/viewtopic.php?t=4&amp;start=10" rel="canonical"/>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=4&amp;start=10">Long</a></h2>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=4">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./viewtopic.php?t=4&amp;view=unread#unread">First unread post</a> • 460 posts
        <ul>
        <li class="arrow previous"><a class="button button-icon-only" href="./viewtopic.php?t=4" rel="prev"></a></li>
        <li><a class="button" href="./viewtopic.php?t=4">1</a></li>
        <li class="active"><span>2</span></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=20">3</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=30">4</a></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=40">5</a></li>
        <li class="ellipsis"><span>…</span></li>
        <li><a class="button" href="./viewtopic.php?t=4&amp;start=450">46</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./viewtopic.php?t=4&amp;start=20" rel="next"></a></li>
        </ul>
        </div>
        </div>
        <div class="post has-profile bg2" id="p14">
        <div class="inner">
        <dl class="postprofile" id="profile14">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=67">Edith</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content14">
        <h3 class="first">
        <a href="./viewtopic.php?p=14#p14">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=14#p14">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=67">Edith</a></strong> » </span><time datetime="2026-12-26T01:29:51+00:00">Sat Dec 26, 2026 1:29 am</time>
        </p>
        <div class="content">Post 10 <strong class="text-strong">VOTE: Cleo</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p15">
        <div class="inner">
        <dl class="postprofile" id="profile15">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=63">Ann</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content15">
        <h3>
        <a href="./viewtopic.php?p=15#p15">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=15#p15">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=63">Ann</a></strong> » </span><time datetime="2026-12-26T01:30:51+00:00">Sat Dec 26, 2026 1:30 am</time>
        </p>
        <div class="content">Post 11 <strong class="text-strong">VOTE: Ann</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2" id="p16">
        <div class="inner">
        <dl class="postprofile" id="profile16">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=64">Bob</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content16">
        <h3>
        <a href="./viewtopic.php?p=16#p16">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=16#p16">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=64">Bob</a></strong> » </span><time datetime="2026-12-26T01:31:51+00:00">Sat Dec 26, 2026 1:31 am</time>
        </p>
        <div class="content">Post 12 <strong class="text-strong">VOTE: Dev</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p17">
        <div class="inner">
        <dl class="postprofile" id="profile17">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=65">Cleo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content17">
        <h3>
        <a href="./viewtopic.php?p=17#p17">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=17#p17">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=65">Cleo</a></strong> » </span><time datetime="2026-12-26T01:32:51+00:00">Sat Dec 26, 2026 1:32 am</time>
        </p>
        <div class="content">Post 13 <strong class="text-strong">VOTE: Bob</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2" id="p18">
        <div class="inner">
        <dl class="postprofile" id="profile18">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content18">
        <h3>
        <a href="./viewtopic.php?p=18#p18">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=18#p18">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a></strong> » </span><time datetime="2026-12-26T01:33:51+00:00">Sat Dec 26, 2026 1:33 am</time>
        </p>
        <div class="content">Post 14 <strong class="text-strong">VOTE: Edith</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p19">
        <div class="inner">
        <dl class="postprofile" id="profile19">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=67">Edith</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content19">
        <h3>
        <a href="./viewtopic.php?p=19#p19">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=19#p19">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=67">Edith</a></strong> » </span><time datetime="2026-12-26T01:34:51+00:00">Sat Dec 26, 2026 1:34 am</time>
        </p>
        <div class="content">Post 15 <strong class="text-strong">VOTE: Cleo</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2" id="p20">
        <div class="inner">
        <dl class="postprofile" id="profile20">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=63">Ann</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content20">
        <h3>
        <a href="./viewtopic.php?p=20#p20">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=20#p20">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=63">Ann</a></strong> » </span><time datetime="2026-12-26T01:35:51+00:00">Sat Dec 26, 2026 1:35 am</time>
        </p>
        <div class="content">Post 16 <strong class="text-strong">VOTE: Ann</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p21">
        <div class="inner">
        <dl class="postprofile" id="profile21">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=64">Bob</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content21">
        <h3>
        <a href="./viewtopic.php?p=21#p21">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=21#p21">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=64">Bob</a></strong> » </span><time datetime="2026-12-26T01:36:51+00:00">Sat Dec 26, 2026 1:36 am</time>
        </p>
        <div class="content">Post 17 <strong class="text-strong">VOTE: Dev</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2" id="p22">
        <div class="inner">
        <dl class="postprofile" id="profile22">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=65">Cleo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content22">
        <h3>
        <a href="./viewtopic.php?p=22#p22">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=22#p22">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=65">Cleo</a></strong> » </span><time datetime="2026-12-26T01:37:51+00:00">Sat Dec 26, 2026 1:37 am</time>
        </p>
        <div class="content">Post 18 <strong class="text-strong">VOTE: Bob</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p23">
        <div class="inner">
        <dl class="postprofile" id="profile23">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content23">
        <h3>
        <a href="./viewtopic.php?p=23#p23">Re: Long</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=23#p23">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a></strong> » </span><time datetime="2026-12-26T01:38:51+00:00">Sat Dec 26, 2026 1:38 am</time>
        </p>
        <div class="content">Post 19 <strong class="text-strong">VOTE: Edith</strong></div>
        </div>
        </div>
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
    uri: https://board.example/posting.php?mode=reply&t=7
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:04 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Post a reply</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="posting-title"><a href="./viewtopic.php?t=7">A game</a></h2>
        <form action="./posting.php?mode=reply&amp;t=7" enctype="multipart/form-data" id="postform" method="post">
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
        <input name="topic_cur_post_id" type="hidden" value="468"/>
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
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798278604"/>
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
    method: GET
    uri: https://board.example/posting.php?mode=reply&t=7
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:05 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Post a reply</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="posting-title"><a href="./viewtopic.php?t=7">A game</a></h2>
        <form action="./posting.php?mode=reply&amp;t=7" enctype="multipart/form-data" id="postform" method="post">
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
        <input name="topic_cur_post_id" type="hidden" value="468"/>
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
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798278605"/>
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
    uri: https://board.example/posting.php?mode=reply&t=7
    body: icon=0&subject=Preview&addbbcode20=100&message=x+...xx&show_panel=options-panel&creation_time=1798278605&form_token=SECRET&filecomment=&disable_smilies=on&disable_magic_url=on&preview=Preview
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:07 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Post a reply</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="posting-title"><a href="./viewtopic.php?t=7">A game</a></h2>
        <form action="./posting.php?mode=reply&amp;t=7" enctype="multipart/form-data" id="postform" method="post">
        <div class="post bg2" id="preview">
        <div class="inner">
        <div class="postbody">
        <h3>Preview: Preview</h3>
        <div class="content">x ...xx</div>
        </div>
        </div>
        </div>
        <hr/>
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
        <input class="inputbox autowidth" id="subject" maxlength="124" name="subject" size="45" type="text" value="Preview"/>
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
        <textarea class="inputbox" cols="76" id="message" name="message" rows="15">x ...xx</textarea>
        </div>
        </fieldset>
        </div>
        </div>
        <div class="panel bg2">
        <div class="inner">
        <fieldset class="submit-buttons">
        <input name="topic_cur_post_id" type="hidden" value="468"/>
        <input class="button2" name="save" type="submit" value="Save draft"/>  <input class="button1" name="preview" type="submit" value="Preview"/>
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
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798278607"/>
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
    uri: https://board.example/posting.php?mode=reply&t=7
    body: icon=0&subject=Preview&addbbcode20=100&message=%5Bb%5Dx%5B%2Fb%5D%0A%5Bi%5Dx%5B%2Fi%5D%0A%5Bu%5Dx%5B%2Fu%5D%0A%5Bs%5Dx%5B%2Fs%5D%0A%5Bcolor%3Dred%5Dx%5B%2Fcolor%5D%0A%5Bsize%3D50%5Dx%5B%2Fsize%5D%0A%5Bquote%5Dx%5B%2Fquote%5D%0A%5Blist%5D%5B%2A%5Dx%5B%2Flist%5D%0A%5Bcode%5Dx%5B%2Fcode%5D%0A%5Barea%3Dx%5Dx%5B%2Farea%5D%0A%5Bspoiler%3Dx%5Dx%5B%2Fspoiler%5D%0A%5Bcountdown%5D2037-01-01+00%3A00%3A00+0.00%5B%2Fcountdown%5D%0A%5Bpost%3D%231%5Dx%5B%2Fpost%5D&show_panel=options-panel&creation_time=1798278605&form_token=SECRET&filecomment=&disable_smilies=on&disable_magic_url=on&preview=Preview
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:09 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Post a reply</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="posting-title"><a href="./viewtopic.php?t=7">A game</a></h2>
        <form action="./posting.php?mode=reply&amp;t=7" enctype="multipart/form-data" id="postform" method="post">
        <div class="post bg2" id="preview">
        <div class="inner">
        <div class="postbody">
        <h3>Preview: Preview</h3>
        <div class="content"><strong class="text-strong">x</strong><br/>
        <em class="text-italics">x</em><br/>
        <span>x</span><br/>
        [s]x[/s]<br/>
        <span>x</span><br/>
        <span>x</span>
        <blockquote class="uncited"><div>x</div></blockquote>
        <ul><li>x</li></ul>
        <div class="codebox"><p>Code: <a href="#">Select all</a></p><pre><code>x</code></pre></div>
        [area=x]x[/area]<br/>
        [spoiler=x]x[/spoiler]<br/>
        [countdown]2037-01-01 00:00:00 0.00[/countdown]<br/>
        [post=#1]x[/post]</div>
        </div>
        </div>
        </div>
        <hr/>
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
        <input class="inputbox autowidth" id="subject" maxlength="124" name="subject" size="45" type="text" value="Preview"/>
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
        <textarea class="inputbox" cols="76" id="message" name="message" rows="15">[b]x[/b]
        [i]x[/i]
        [u]x[/u]
        [s]x[/s]
        [color=red]x[/color]
        [size=50]x[/size]
        [quote]x[/quote]
        [list][*]x[/list]
        [code]x[/code]
        [area=x]x[/area]
        [spoiler=x]x[/spoiler]
        [countdown]2037-01-01 00:00:00 0.00[/countdown]
        [post=#1]x[/post]</textarea>
        </div>
        </fieldset>
        </div>
        </div>
        <div class="panel bg2">
        <div class="inner">
        <fieldset class="submit-buttons">
        <input name="topic_cur_post_id" type="hidden" value="468"/>
        <input class="button2" name="save" type="submit" value="Save draft"/>  <input class="button1" name="preview" type="submit" value="Preview"/>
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
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798278609"/>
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
    uri: https://board.example/posting.php?mode=reply&t=7
    body: icon=0&subject=Preview&addbbcode20=100&message=%5Bsize%3D200%5Dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx%5B%2Fsize%5D&show_panel=options-panel&creation_time=1798278605&form_token=SECRET&filecomment=&disable_smilies=on&disable_magic_url=on&preview=Preview
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:10 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Post a reply</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="posting-title"><a href="./viewtopic.php?t=7">A game</a></h2>
        <form action="./posting.php?mode=reply&amp;t=7" enctype="multipart/form-data" id="postform" method="post">
        <div class="post bg2" id="preview">
        <div class="inner">
        <div class="postbody">
        <h3>Preview: Preview</h3>
        <div class="content"><span>xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx</span></div>
        </div>
        </div>
        </div>
        <hr/>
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
        <input class="inputbox autowidth" id="subject" maxlength="124" name="subject" size="45" type="text" value="Preview"/>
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
        <textarea class="inputbox" cols="76" id="message" name="message" rows="15">[size=200]xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx[/size]</textarea>
        </div>
        </fieldset>
        </div>
        </div>
        <div class="panel bg2">
        <div class="inner">
        <fieldset class="submit-buttons">
        <input name="topic_cur_post_id" type="hidden" value="468"/>
        <input class="button2" name="save" type="submit" value="Save draft"/>  <input class="button1" name="preview" type="submit" value="Preview"/>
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
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798278610"/>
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
    uri: https://board.example/posting.php?mode=reply&t=7
    body: icon=0&subject=Preview&addbbcode20=100&message=%5Burl%3Dhttps%3A%2F%2Fexample.org%5Dx%5B%2Furl%5D...&show_panel=options-panel&creation_time=1798278605&form_token=SECRET&filecomment=&disable_smilies=on&disable_magic_url=on&preview=Preview
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:11 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Post a reply</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="posting-title"><a href="./viewtopic.php?t=7">A game</a></h2>
        <form action="./posting.php?mode=reply&amp;t=7" enctype="multipart/form-data" id="postform" method="post">
        <div class="post bg2" id="preview">
        <div class="inner">
        <div class="postbody">
        <h3>Preview: Preview</h3>
        <div class="content"><a class="postlink" href="https://example.org">x</a>...</div>
        </div>
        </div>
        </div>
        <hr/>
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
        <input class="inputbox autowidth" id="subject" maxlength="124" name="subject" size="45" type="text" value="Preview"/>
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
        <textarea class="inputbox" cols="76" id="message" name="message" rows="15">[url=https://example.org]x[/url]...</textarea>
        </div>
        </fieldset>
        </div>
        </div>
        <div class="panel bg2">
        <div class="inner">
        <fieldset class="submit-buttons">
        <input name="topic_cur_post_id" type="hidden" value="468"/>
        <input class="button2" name="save" type="submit" value="Save draft"/>  <input class="button1" name="preview" type="submit" value="Preview"/>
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
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798278611"/>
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
    method: GET
    uri: https://board.example/ucp.php?i=ucp_prefs&mode=personal
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:13 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - User Control Panel - Edit global settings</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <form action="./ucp.php?i=ucp_prefs&amp;mode=personal" id="ucp" method="post">
        <h2>Edit global settings</h2>
        <div class="panel">
        <div class="inner">
        <fieldset>
        <dl>
        <dt><label for="viewemail0">Users can contact me by email:</label></dt>
        <dd>
        <label for="viewemail1"><input checked="checked" id="viewemail1" name="viewemail" type="radio" value="1"/> Yes</label>
        <label for="viewemail0"><input id="viewemail0" name="viewemail" type="radio" value="0"/> No</label>
        </dd>
        </dl>
        <dl>
        <dt><label for="massemail1">Administrators can email me information:</label></dt>
        <dd>
        <label for="massemail1"><input checked="checked" id="massemail1" name="massemail" type="radio" value="1"/> Yes</label>
        <label for="massemail0"><input id="massemail0" name="massemail" type="radio" value="0"/> No</label>
        </dd>
        </dl>
        <dl>
        <dt><label for="allowpm1">Allow users to send you private messages:</label><br/><span>Note that administrators and moderators will always be able to send you messages.</span></dt>
        <dd>
        <label for="allowpm1"><input checked="checked" id="allowpm1" name="allowpm" type="radio" value="1"/> Yes</label>
        <label for="allowpm0"><input id="allowpm0" name="allowpm" type="radio" value="0"/> No</label>
        </dd>
        </dl>
        <dl>
        <dt><label for="hideonline0">Hide my online status:</label><br/><span>Changing this setting won’t become effective until your next visit to the board.</span></dt>
        <dd>
        <label for="hideonline1"><input id="hideonline1" name="hideonline" type="radio" value="1"/> Yes</label>
        <label for="hideonline0"><input checked="checked" id="hideonline0" name="hideonline" type="radio" value="0"/> No</label>
        </dd>
        </dl>
        <dl>
        <dt><label for="timezone">My timezone:</label></dt>
        <dd id="tz_select_date">
        </dd>
        <dd>
        <select class="autowidth tz_select timezone" id="timezone" name="tz">
        <optgroup label="UTC-11:00 - 25 Dec 2026, 22:50">
        </optgroup>
        <optgroup label="UTC-10:00 - 25 Dec 2026, 23:50">
        </optgroup>
        <optgroup label="UTC-09:30 - 26 Dec 2026, 00:20">
        </optgroup>
        <optgroup label="UTC-09:00 - 26 Dec 2026, 00:50">
        </optgroup>
        <optgroup label="UTC-08:00 - 26 Dec 2026, 01:50">
        </optgroup>
        <optgroup label="UTC-07:00 - 26 Dec 2026, 02:50">
        </optgroup>
        <optgroup label="UTC-06:00 - 26 Dec 2026, 03:50">
        </optgroup>
        <optgroup label="UTC-05:00 - 26 Dec 2026, 04:50">
        </optgroup>
        <optgroup label="UTC-04:00 - 26 Dec 2026, 05:50">
        </optgroup>
        <optgroup label="UTC-03:30 - 26 Dec 2026, 06:20">
        </optgroup>
        <optgroup label="UTC-03:00 - 26 Dec 2026, 06:50">
        </optgroup>
        <optgroup label="UTC-02:00 - 26 Dec 2026, 07:50">
        </optgroup>
        <optgroup label="UTC-01:00 - 26 Dec 2026, 08:50">
        </optgroup>
        <optgroup label="UTC+00:00 - 26 Dec 2026, 09:50">
        <option selected="selected" value="UTC">UTC</option>
        </optgroup>
        <optgroup label="UTC+01:00 - 26 Dec 2026, 10:50">
        </optgroup>
        <optgroup label="UTC+02:00 - 26 Dec 2026, 11:50">
        </optgroup>
        <optgroup label="UTC+03:00 - 26 Dec 2026, 12:50">
        </optgroup>
        <optgroup label="UTC+03:30 - 26 Dec 2026, 13:20">
        </optgroup>
        <optgroup label="UTC+04:00 - 26 Dec 2026, 13:50">
        </optgroup>
        <optgroup label="UTC+04:30 - 26 Dec 2026, 14:20">
        </optgroup>
        <optgroup label="UTC+05:00 - 26 Dec 2026, 14:50">
        </optgroup>
        <optgroup label="UTC+05:30 - 26 Dec 2026, 15:20">
        </optgroup>
        <optgroup label="UTC+05:45 - 26 Dec 2026, 15:35">
        </optgroup>
        <optgroup label="UTC+06:00 - 26 Dec 2026, 15:50">
        </optgroup>
        <optgroup label="UTC+06:30 - 26 Dec 2026, 16:20">
        </optgroup>
        <optgroup label="UTC+07:00 - 26 Dec 2026, 16:50">
        </optgroup>
        <optgroup label="UTC+08:00 - 26 Dec 2026, 17:50">
        </optgroup>
        <optgroup label="UTC+08:45 - 26 Dec 2026, 18:35">
        </optgroup>
        <optgroup label="UTC+09:00 - 26 Dec 2026, 18:50">
        </optgroup>
        <optgroup label="UTC+09:30 - 26 Dec 2026, 19:20">
        </optgroup>
        <optgroup label="UTC+10:00 - 26 Dec 2026, 19:50">
        </optgroup>
        <optgroup label="UTC+10:30 - 26 Dec 2026, 20:20">
        </optgroup>
        <optgroup label="UTC+11:00 - 26 Dec 2026, 20:50">
        </optgroup>
        <optgroup label="UTC+12:00 - 26 Dec 2026, 21:50">
        </optgroup>
        <optgroup label="UTC+13:00 - 26 Dec 2026, 22:50">
        </optgroup>
        <optgroup label="UTC+13:45 - 26 Dec 2026, 23:35">
        </optgroup>
        <optgroup label="UTC+14:00 - 26 Dec 2026, 23:50">
        </optgroup>
        </select>
        </dd>
        </dl>
        <dl>
        <dt><label for="dateformat">My date format:</label><br/><span>The syntax uses the same format as the PHP <a href="https://www.php.net/manual/datetime.format.php">date functions</a>.</span></dt>
        <dd>
        </dd>
        <dd id="custom_date"><input class="inputbox narrow" id="dateformat" maxlength="64" name="dateformat" type="text" value="D M d, Y g:i a"/></dd>
        </dl>
        </fieldset>
        </div>
        </div>
        <fieldset class="submit-buttons">
        <input class="button1" name="submit" type="submit" value="Submit"/>
        <input name="creation_time" type="hidden" value="1798278613"/>
        <input name="form_token" type="hidden" value="SECRET"/>
        </fieldset>
        </form>
        </div>
        </div>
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
    uri: https://board.example/ucp.php?i=pm&folder=inbox&sk=t&sd=d&st=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:15 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <h2>View messages: Inbox</h2>
        <form action="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0" id="viewfolder" method="post">
        <div class="panel">
        <div class="inner">
        <p>Folder is 0% full (0 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        </div>
        </div>
        <p><strong>
        No messages
        </strong></p>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798278614"/>
        <input name="form_token" type="hidden" value="SECRET"/>
        </div>
        </form>
        </div>
        </div>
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
    uri: https://board.example/ucp.php?i=pm&mode=options
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:15 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - User Control Panel - Rules, folders &amp; settings</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <h2>Rules, folders &amp; settings</h2>
        <form action="./ucp.php?i=ucp_pm&amp;mode=options" id="ucp" method="post">
        <div class="panel">
        <div class="inner">
        <h3>Defined rules</h3>
        <ol class="def-rules">
        <li><strong>No rules defined.</strong></li>
        </ol>
        <h3>Add new rule</h3>
        <fieldset class="fields2">
        <dl>
        <dt><label for="check_option">If:</label></dt>
        <dd>
        <select id="check_option" name="check_option"><option value="1">Subject</option><option value="2">Sender</option><option value="3">Message</option><option value="4">Message status</option><option value="5">Sent To</option></select> <input class="button2" name="next" type="submit" value="Next"/> </dd>
        </dl>
        </fieldset>
        <h3>Folder options</h3>
        <fieldset class="fields2">
        <dl>
        <dt><label for="foldername">Add folder:</label></dt>
        <dd><input class="inputbox medium" id="foldername" maxlength="30" name="foldername" size="30" type="text"/> <input class="button2" name="addfolder" type="submit" value="Add"/></dd>
        </dl>
        <hr class="dashed"/>
        <dl>
        <dt><label for="full_action1">If folder is full:</label></dt>
        <dd><label for="full_action1"><input id="full_action1" name="full_action" type="radio" value="1"/> Delete oldest messages</label></dd>
        <dd><label for="full_action2"><input id="full_action2" name="full_action" type="radio" value="2"/> Move to folder:</label> <select name="full_move_to"><option value="0">Inbox (0 out of 50 messages stored)</option></select></dd>
        <dd><label for="full_action3"><input checked="checked" id="full_action3" name="full_action" type="radio" value="3"/> Do not accept new messages (New messages will be held back until enough space is available)</label></dd>
        </dl>
        <dl>
        <dt><label>Default action:</label><br/><span>This action will be triggered if none of the above is applicable.</span></dt>
        <dd>Do not accept new messages (New messages will be held back until enough space is available)</dd>
        <dd><input class="button2" name="fullfolder" type="submit" value="Change"/></dd>
        </dl>
        </fieldset>
        </div>
        <input name="creation_time" type="hidden" value="1798278615"/>
        <input name="form_token" type="hidden" value="SECRET"/>
        </div>
        </form>
        </div>
        </div>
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
    uri: https://board.example/ucp.php?i=pm&mode=compose&u=80
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:16 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - User Control Panel - Compose message</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <form action="./ucp.php?i=pm&amp;mode=compose&amp;action=post&amp;sid=SECRET" id="postform" method="post">
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <h2 class="posting-title">Compose message</h2>
        <div class="panel" id="pmheader-postingbox">
        <div class="inner">
        <fieldset class="fields1">
        <div class="column1">
        <dl class="pmlist">
        <dt><label><strong>Add recipients:</strong><textarea class="inputbox" cols="50" id="username_list" name="username_list" rows="2"></textarea></label></dt>
        <dd class="recipients">
        <input class="button2" name="add_to" type="submit" value="Add"/>
        <input class="button2" name="add_bcc" type="submit" value="Add [BCC]"/>
        <span><a href="./memberlist.php?mode=searchuser&amp;form=postform&amp;field=username_list&amp;select_single=0">Find a member</a></span>
        </dd>
        </dl>
        </div>
        <hr/> <div class="column1">
        <dl>
        <dt><label>Recipients:</label></dt>
        <dd class="recipients">
        <ul class="recipients">
        <li>
        <button name="remove_u[80]" type="submit">
        </button>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> </li>
        </ul>
        </dd>
        </dl>
        </div>
        </fieldset>
        </div>
        </div>
        <div class="panel" id="postingbox">
        <div class="inner">
        <fieldset class="fields1">
        <dl>
        <dt><label for="icon">PM icon:</label></dt>
        <dd>
        <label for="icon"><input checked="checked" id="icon" name="icon" type="radio" value="0"/> No PM icon</label>
        <label for="icon-1"><input id="icon-1" name="icon" type="radio" value="1"/><img alt="" height="16" src="./images/icons/misc/fire.gif" width="16"/></label> <label for="icon-5"><input id="icon-5" name="icon" type="radio" value="5"/><img alt="" height="16" src="./images/icons/misc/star.gif" width="16"/></label> <label for="icon-6"><input id="icon-6" name="icon" type="radio" value="6"/><img alt="" height="16" src="./images/icons/misc/radioactive.gif" width="16"/></label> <label for="icon-4"><input id="icon-4" name="icon" type="radio" value="4"/><img alt="" height="16" src="./images/icons/misc/heart.gif" width="16"/></label> <label for="icon-7"><input id="icon-7" name="icon" type="radio" value="7"/><img alt="" height="16" src="./images/icons/misc/thinking.gif" width="16"/></label> <label for="icon-9"><input id="icon-9" name="icon" type="radio" value="9"/><img alt="" height="16" src="./images/icons/smile/question.gif" width="16"/></label> <label for="icon-10"><input id="icon-10" name="icon" type="radio" value="10"/><img alt="" height="16" src="./images/icons/smile/alert.gif" width="16"/></label> <label for="icon-8"><input id="icon-8" name="icon" type="radio" value="8"/><img alt="" height="16" src="./images/icons/smile/info.gif" width="16"/></label> <label for="icon-2"><input id="icon-2" name="icon" type="radio" value="2"/><img alt="" height="16" src="./images/icons/smile/redface.gif" width="16"/></label> <label for="icon-3"><input id="icon-3" name="icon" type="radio" value="3"/><img alt="" height="16" src="./images/icons/smile/mrgreen.gif" width="16"/></label>
        </dd>
        </dl>
        <dl>
        <dt><label for="subject">Subject:</label></dt>
        <dd>
        <input class="inputbox autowidth" id="subject" maxlength="120" name="subject" size="45" type="text" value=""/>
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
        <input name="address_list[u][80]" type="hidden" value="to"/>
        <input name="status_switch" type="hidden" value="0"/>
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
        </fieldset>
        </div>
        </div>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798278616"/>
        <input name="form_token" type="hidden" value="SECRET"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=compose&action=post&sid=SECRET
    body: username_list=&icon=0&subject=Preview&addbbcode20=100&message=%5Bb%5DThis+is+only+a+preview.%5B%2Fb%5D&address_list%5Bu%5D%5B80%5D=to&status_switch=0&creation_time=1798278616&form_token=SECRET&disable_smilies=on&disable_magic_url=on&preview=Preview
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:18 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - User Control Panel - Compose message</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <form action="./ucp.php?i=pm&amp;mode=compose&amp;action=post&amp;sid=SECRET" id="postform" method="post">
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <div class="post pm" id="preview">
        <div class="inner">
        <div class="postbody">
        <h3>Preview: Preview</h3>
        <div class="content"><strong class="text-strong">This is only a preview.</strong></div>
        </div>
        </div>
        </div>
        <hr/>
        <h2 class="posting-title">Compose message</h2>
        <div class="panel" id="pmheader-postingbox">
        <div class="inner">
        <fieldset class="fields1">
        <div class="column1">
        <dl class="pmlist">
        <dt><label><strong>Add recipients:</strong><textarea class="inputbox" cols="50" id="username_list" name="username_list" rows="2"></textarea></label></dt>
        <dd class="recipients">
        <input class="button2" name="add_to" type="submit" value="Add"/>
        <input class="button2" name="add_bcc" type="submit" value="Add [BCC]"/>
        <span><a href="./memberlist.php?mode=searchuser&amp;form=postform&amp;field=username_list&amp;select_single=0">Find a member</a></span>
        </dd>
        </dl>
        </div>
        <hr/> <div class="column1">
        <dl>
        <dt><label>Recipients:</label></dt>
        <dd class="recipients">
        <ul class="recipients">
        <li>
        <button name="remove_u[80]" type="submit">
        </button>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> </li>
        </ul>
        </dd>
        </dl>
        </div>
        </fieldset>
        </div>
        </div>
        <div class="panel" id="postingbox">
        <div class="inner">
        <fieldset class="fields1">
        <dl>
        <dt><label for="icon">PM icon:</label></dt>
        <dd>
        <label for="icon"><input checked="checked" id="icon" name="icon" type="radio" value="0"/> No PM icon</label>
        <label for="icon-1"><input id="icon-1" name="icon" type="radio" value="1"/><img alt="" height="16" src="./images/icons/misc/fire.gif" width="16"/></label> <label for="icon-5"><input id="icon-5" name="icon" type="radio" value="5"/><img alt="" height="16" src="./images/icons/misc/star.gif" width="16"/></label> <label for="icon-6"><input id="icon-6" name="icon" type="radio" value="6"/><img alt="" height="16" src="./images/icons/misc/radioactive.gif" width="16"/></label> <label for="icon-4"><input id="icon-4" name="icon" type="radio" value="4"/><img alt="" height="16" src="./images/icons/misc/heart.gif" width="16"/></label> <label for="icon-7"><input id="icon-7" name="icon" type="radio" value="7"/><img alt="" height="16" src="./images/icons/misc/thinking.gif" width="16"/></label> <label for="icon-9"><input id="icon-9" name="icon" type="radio" value="9"/><img alt="" height="16" src="./images/icons/smile/question.gif" width="16"/></label> <label for="icon-10"><input id="icon-10" name="icon" type="radio" value="10"/><img alt="" height="16" src="./images/icons/smile/alert.gif" width="16"/></label> <label for="icon-8"><input id="icon-8" name="icon" type="radio" value="8"/><img alt="" height="16" src="./images/icons/smile/info.gif" width="16"/></label> <label for="icon-2"><input id="icon-2" name="icon" type="radio" value="2"/><img alt="" height="16" src="./images/icons/smile/redface.gif" width="16"/></label> <label for="icon-3"><input id="icon-3" name="icon" type="radio" value="3"/><img alt="" height="16" src="./images/icons/smile/mrgreen.gif" width="16"/></label>
        </dd>
        </dl>
        <dl>
        <dt><label for="subject">Subject:</label></dt>
        <dd>
        <input class="inputbox autowidth" id="subject" maxlength="120" name="subject" size="45" type="text" value="Preview"/>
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
        <textarea class="inputbox" cols="76" id="message" name="message" rows="15">[b]This is only a preview.[/b]</textarea>
        </div>
        </fieldset>
        </div>
        </div>
        <div class="panel bg2">
        <div class="inner">
        <fieldset class="submit-buttons">
        <input name="address_list[u][80]" type="hidden" value="to"/>
        <input name="status_switch" type="hidden" value="0"/>
        <input class="button2" name="save" type="submit" value="Save draft"/>  <input class="button1" name="preview" type="submit" value="Preview"/>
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
        </fieldset>
        </div>
        </div>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798278618"/>
        <input name="form_token" type="hidden" value="SECRET"/>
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
    uri: https://board.example/memberlist.php?mode=viewprofile&un=Hermit
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:19 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Viewing profile - Hermit</title>
        <link href="https://board.example/memberlist.php?mode=viewprofile&amp;u=81" rel="canonical"/>
        </head>
        <body class="nojs notouch section-memberlist ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="memberlist-title">Viewing profile - Hermit</h2>
        <form action="./memberlist.php?mode=group" id="viewprofile" method="post">
        <div class="panel bg1">
        <div class="inner">
        <dl class="left-box details profile-details">
        <dt>Username:</dt>
        <dd>
        <span>Hermit</span> </dd>
        <dt>Groups:</dt> <dd><select name="g"><option selected="selected" value="2">Registered users</option></select> <input class="button2" name="submit" type="submit" value="Go"/></dd> <dt> </dt> <dd class="zebra"><a href="./ucp.php?i=zebra&amp;add=Hermit"><strong>Add friend</strong></a></dd>
        <dt> </dt> <dd class="zebra"><a href="./ucp.php?i=zebra&amp;mode=foes&amp;add=Hermit"><strong>Add foe</strong></a></dd>
        </dl>
        </div>
        </div>
        <div class="panel bg2">
        <div class="inner">
        <div class="column1">
        <h3>Contact Hermit</h3>
        <dl class="details">
        </dl>
        </div>
        <div class="column2">
        <h3>User statistics</h3>
        <dl class="details">
        <dt>Joined:</dt> <dd>Sat Dec 26, 2026 8:56 am</dd>
        <dt>Last active:</dt> <dd> - </dd>
        <dt>Total posts:</dt>
        <dd>5 | <strong><a href="./search.php?author_id=81&amp;sr=posts">Search user’s posts</a></strong> <br/>(62.50% of all posts / 5.00 posts per day)</dd>
        <dt>Most active forum:</dt> <dd> - </dd>
        <dt>Most active topic:</dt> <dd> - </dd>
        </dl>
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
    method: GET
    uri: https://board.example/ucp.php?i=pm&mode=compose&u=81
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:19 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - User Control Panel - Compose message</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <form action="./ucp.php?i=pm&amp;mode=compose&amp;action=post&amp;sid=SECRET" id="postform" method="post">
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <h2 class="posting-title">Compose message</h2>
        <div class="panel" id="pmheader-postingbox">
        <div class="inner">
        <fieldset class="fields1">
        <div class="column1">
        <dl class="pmlist">
        <dt><label><strong>Add recipients:</strong><textarea class="inputbox" cols="50" id="username_list" name="username_list" rows="2"></textarea></label></dt>
        <dd class="recipients">
        <input class="button2" name="add_to" type="submit" value="Add"/>
        <input class="button2" name="add_bcc" type="submit" value="Add [BCC]"/>
        <span><a href="./memberlist.php?mode=searchuser&amp;form=postform&amp;field=username_list&amp;select_single=0">Find a member</a></span>
        </dd>
        </dl>
        </div>
        <div class="column1">
        </div>
        </fieldset>
        </div>
        </div>
        <div class="panel" id="postingbox">
        <div class="inner">
        <fieldset class="fields1">
        <p class="error">Some users couldn’t be added as they have disabled private message receipt.</p>
        <dl>
        <dt><label for="icon">PM icon:</label></dt>
        <dd>
        <label for="icon"><input checked="checked" id="icon" name="icon" type="radio" value="0"/> No PM icon</label>
        <label for="icon-1"><input id="icon-1" name="icon" type="radio" value="1"/><img alt="" height="16" src="./images/icons/misc/fire.gif" width="16"/></label> <label for="icon-5"><input id="icon-5" name="icon" type="radio" value="5"/><img alt="" height="16" src="./images/icons/misc/star.gif" width="16"/></label> <label for="icon-6"><input id="icon-6" name="icon" type="radio" value="6"/><img alt="" height="16" src="./images/icons/misc/radioactive.gif" width="16"/></label> <label for="icon-4"><input id="icon-4" name="icon" type="radio" value="4"/><img alt="" height="16" src="./images/icons/misc/heart.gif" width="16"/></label> <label for="icon-7"><input id="icon-7" name="icon" type="radio" value="7"/><img alt="" height="16" src="./images/icons/misc/thinking.gif" width="16"/></label> <label for="icon-9"><input id="icon-9" name="icon" type="radio" value="9"/><img alt="" height="16" src="./images/icons/smile/question.gif" width="16"/></label> <label for="icon-10"><input id="icon-10" name="icon" type="radio" value="10"/><img alt="" height="16" src="./images/icons/smile/alert.gif" width="16"/></label> <label for="icon-8"><input id="icon-8" name="icon" type="radio" value="8"/><img alt="" height="16" src="./images/icons/smile/info.gif" width="16"/></label> <label for="icon-2"><input id="icon-2" name="icon" type="radio" value="2"/><img alt="" height="16" src="./images/icons/smile/redface.gif" width="16"/></label> <label for="icon-3"><input id="icon-3" name="icon" type="radio" value="3"/><img alt="" height="16" src="./images/icons/smile/mrgreen.gif" width="16"/></label>
        </dd>
        </dl>
        <dl>
        <dt><label for="subject">Subject:</label></dt>
        <dd>
        <input class="inputbox autowidth" id="subject" maxlength="120" name="subject" size="45" type="text" value=""/>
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
        <input name="status_switch" type="hidden" value="0"/>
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
        </fieldset>
        </div>
        </div>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798278619"/>
        <input name="form_token" type="hidden" value="SECRET"/>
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
    uri: https://board.example/memberlist.php?mode=viewprofile&un=Novice
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:20 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Viewing profile - Novice</title>
        <link href="https://board.example/memberlist.php?mode=viewprofile&amp;u=82" rel="canonical"/>
        </head>
        <body class="nojs notouch section-memberlist ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="memberlist-title">Viewing profile - Novice</h2>
        <form action="./memberlist.php?mode=group" id="viewprofile" method="post">
        <div class="panel bg1">
        <div class="inner">
        <dl class="left-box details profile-details">
        <dt>Username:</dt>
        <dd>
        <span>Novice</span> </dd>
        <dt>Groups:</dt> <dd><select name="g"><option value="7">Newly registered users</option><option selected="selected" value="2">Registered users</option></select> <input class="button2" name="submit" type="submit" value="Go"/></dd> <dt> </dt> <dd class="zebra"><a href="./ucp.php?i=zebra&amp;add=Novice"><strong>Add friend</strong></a></dd>
        <dt> </dt> <dd class="zebra"><a href="./ucp.php?i=zebra&amp;mode=foes&amp;add=Novice"><strong>Add foe</strong></a></dd>
        </dl>
        </div>
        </div>
        <div class="panel bg2">
        <div class="inner">
        <div class="column1">
        <h3>Contact Novice</h3>
        <dl class="details">
        <dt>PM:</dt> <dd><a href="./ucp.php?i=pm&amp;mode=compose&amp;u=82">Send private message</a></dd> </dl>
        </div>
        <div class="column2">
        <h3>User statistics</h3>
        <dl class="details">
        <dt>Joined:</dt> <dd>Sat Dec 26, 2026 8:56 am</dd>
        <dt>Last active:</dt> <dd> - </dd>
        <dt>Total posts:</dt>
        <dd>0 | <strong><a href="./search.php?author_id=82&amp;sr=posts">Search user’s posts</a></strong> <br/>(0.00% of all posts / 0.00 posts per day)</dd>
        </dl>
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
    method: GET
    uri: https://board.example/ucp.php?i=pm&mode=compose&u=82
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:21 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - User Control Panel - Compose message</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <form action="./ucp.php?i=pm&amp;mode=compose&amp;action=post&amp;sid=SECRET" id="postform" method="post">
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <h2 class="posting-title">Compose message</h2>
        <div class="panel" id="pmheader-postingbox">
        <div class="inner">
        <fieldset class="fields1">
        <div class="column1">
        <dl class="pmlist">
        <dt><label><strong>Add recipients:</strong><textarea class="inputbox" cols="50" id="username_list" name="username_list" rows="2"></textarea></label></dt>
        <dd class="recipients">
        <input class="button2" name="add_to" type="submit" value="Add"/>
        <input class="button2" name="add_bcc" type="submit" value="Add [BCC]"/>
        <span><a href="./memberlist.php?mode=searchuser&amp;form=postform&amp;field=username_list&amp;select_single=0">Find a member</a></span>
        </dd>
        </dl>
        </div>
        <hr/> <div class="column1">
        <dl>
        <dt><label>Recipients:</label></dt>
        <dd class="recipients">
        <ul class="recipients">
        <li>
        <button name="remove_u[82]" type="submit">
        </button>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=82">Novice</a> </li>
        </ul>
        </dd>
        </dl>
        </div>
        </fieldset>
        </div>
        </div>
        <div class="panel" id="postingbox">
        <div class="inner">
        <fieldset class="fields1">
        <dl>
        <dt><label for="icon">PM icon:</label></dt>
        <dd>
        <label for="icon"><input checked="checked" id="icon" name="icon" type="radio" value="0"/> No PM icon</label>
        <label for="icon-1"><input id="icon-1" name="icon" type="radio" value="1"/><img alt="" height="16" src="./images/icons/misc/fire.gif" width="16"/></label> <label for="icon-5"><input id="icon-5" name="icon" type="radio" value="5"/><img alt="" height="16" src="./images/icons/misc/star.gif" width="16"/></label> <label for="icon-6"><input id="icon-6" name="icon" type="radio" value="6"/><img alt="" height="16" src="./images/icons/misc/radioactive.gif" width="16"/></label> <label for="icon-4"><input id="icon-4" name="icon" type="radio" value="4"/><img alt="" height="16" src="./images/icons/misc/heart.gif" width="16"/></label> <label for="icon-7"><input id="icon-7" name="icon" type="radio" value="7"/><img alt="" height="16" src="./images/icons/misc/thinking.gif" width="16"/></label> <label for="icon-9"><input id="icon-9" name="icon" type="radio" value="9"/><img alt="" height="16" src="./images/icons/smile/question.gif" width="16"/></label> <label for="icon-10"><input id="icon-10" name="icon" type="radio" value="10"/><img alt="" height="16" src="./images/icons/smile/alert.gif" width="16"/></label> <label for="icon-8"><input id="icon-8" name="icon" type="radio" value="8"/><img alt="" height="16" src="./images/icons/smile/info.gif" width="16"/></label> <label for="icon-2"><input id="icon-2" name="icon" type="radio" value="2"/><img alt="" height="16" src="./images/icons/smile/redface.gif" width="16"/></label> <label for="icon-3"><input id="icon-3" name="icon" type="radio" value="3"/><img alt="" height="16" src="./images/icons/smile/mrgreen.gif" width="16"/></label>
        </dd>
        </dl>
        <dl>
        <dt><label for="subject">Subject:</label></dt>
        <dd>
        <input class="inputbox autowidth" id="subject" maxlength="120" name="subject" size="45" type="text" value=""/>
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
        <input name="address_list[u][82]" type="hidden" value="to"/>
        <input name="status_switch" type="hidden" value="0"/>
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
        </fieldset>
        </div>
        </div>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798278621"/>
        <input name="form_token" type="hidden" value="SECRET"/>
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
    uri: https://board.example/memberlist.php?mode=viewprofile&un=Nobody
    body: ''
    headers: {}
  response:
    status:
      code: 404
      message: Not Found
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:22 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Information</title>
        </head>
        <body class="nojs notouch section-memberlist ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=80">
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
        <div class="panel" id="message">
        <div class="inner">
        <h2 class="message-title">Information</h2>
        <p>The requested user does not exist.</p>
        </div>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
