notes:
  began: 2026-12-26 09:47:08.539192+00:00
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
  - did: empty_inbox | TapeBot
    answer: null
  - did: empty_inbox | Tess
    answer: null
  - did: empty_inbox | Theo
    answer: null
  - did: post | Tess | 5 | I can type ref H4XN8TRB and ref D9YC3VGL too.
    answer: '466'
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
      - Sat, 26 Dec 2026 09:47:22 GMT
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
        <input name="creation_time" type="hidden" value="1798278441"/>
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
    body: username=TapeBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798278441&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Sat, 26 Dec 2026 09:47:25 GMT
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
      - Sat, 26 Dec 2026 09:47:26 GMT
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
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TapeBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=59">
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
        <p class="right responsive-center time rightside">Last visit was: 2026-12-26T09:47:25+00:00</p>
        <p class="responsive-center time">It is currently 2026-12-26T09:47:26+00:00</p>
        <div class="action-bar compact">
        <a class="mark-read rightside" href="./index.php?hash=SECRET&amp;mark=forums&amp;mark_time=1798278446">Mark forums read</a>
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
      - Sat, 26 Dec 2026 09:47:26 GMT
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
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TapeBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=59">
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
        <div><label for="lock_topic"><input id="lock_topic" name="lock_topic" type="checkbox"/> Lock topic</label></div>
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798278446"/>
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
    uri: https://board.example/posting.php?mode=post&f=2
    body: icon=0&subject=Finding&addbbcode20=100&message=The+day+begins.+ref+K7QW2MZP&show_panel=options-panel&creation_time=1798278446&form_token=SECRET&filecomment=&disable_smilies=on&disable_magic_url=on&post=Submit
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Sat, 26 Dec 2026 09:47:28 GMT
      location:
      - https://board.example/viewtopic.php?t=5
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
- request:
    method: GET
    uri: https://board.example/viewtopic.php?t=5&sk=t&sd=a&st=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:47:29 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Finding - Test Board</title>
        <link href="https://board.example/viewtopic.php?t=5" rel="canonical"/>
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
        <a href="./memberlist.php?mode=viewprofile&amp;u=59">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=5">Finding</a></h2>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=5">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        1 post
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p464">
        <div class="inner">
        <dl class="postprofile" id="profile464">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content464">
        <h3 class="first">
        <a href="./viewtopic.php?p=464#p464">Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=464#p464">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a></strong> » </span><time datetime="2026-12-26T09:47:28+00:00">2026-12-26T09:47:28+00:00</time>
        </p>
        <div class="content">The day begins. ref K7QW2MZP</div>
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
        <li><a href="./mcp.php?f=2&amp;t=5&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D5&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/posting.php?mode=reply&t=5
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:47:30 GMT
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
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TapeBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=59">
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
        <h2 class="posting-title"><a href="./viewtopic.php?t=5">Finding</a></h2>
        <form action="./posting.php?mode=reply&amp;t=5" enctype="multipart/form-data" id="postform" method="post">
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
        <input class="inputbox autowidth" id="subject" maxlength="124" name="subject" size="45" type="text" value="Re: Finding"/>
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
        <input name="topic_cur_post_id" type="hidden" value="464"/>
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
        <input name="creation_time" type="hidden" value="1798278450"/>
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
        Topic review: Finding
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
    uri: https://board.example/posting.php?mode=reply&t=5
    body: icon=0&subject=Re%3A+Finding&addbbcode20=100&message=No+votes.+ref+H4XN8TRB&show_panel=options-panel&creation_time=1798278450&form_token=SECRET&filecomment=&disable_smilies=on&disable_magic_url=on&post=Submit
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Sat, 26 Dec 2026 09:47:32 GMT
      location:
      - https://board.example/viewtopic.php?p=465#p465
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
- request:
    method: GET
    uri: https://board.example/viewtopic.php?p=465&sk=t&sd=a&st=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:47:33 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Finding - Test Board</title>
        <link href="https://board.example/viewtopic.php?t=5" rel="canonical"/>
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
        <a href="./memberlist.php?mode=viewprofile&amp;u=59">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=5">Finding</a></h2>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=5">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        2 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p464">
        <div class="inner">
        <dl class="postprofile" id="profile464">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content464">
        <h3 class="first">
        <a href="./viewtopic.php?p=464#p464">Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=464#p464">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a></strong> » </span><time datetime="2026-12-26T09:47:28+00:00">2026-12-26T09:47:28+00:00</time>
        </p>
        <div class="content">The day begins. ref K7QW2MZP</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p465">
        <div class="inner">
        <dl class="postprofile" id="profile465">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content465">
        <h3>
        <a href="./viewtopic.php?p=465#p465">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=465#p465">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a></strong> » </span><time datetime="2026-12-26T09:47:32+00:00">2026-12-26T09:47:32+00:00</time>
        </p>
        <div class="content">No votes. ref H4XN8TRB</div>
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
        <li><a href="./mcp.php?f=2&amp;t=5&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D5&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewforum.php?f=2&sk=t&sd=d&st=0&start=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:47:36 GMT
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
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TapeBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=59">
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
        <a class="mark" href="./viewforum.php?hash=SECRET&amp;f=2&amp;mark=topics&amp;mark_time=1798278456">Mark topics read</a> • 5 topics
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
        <dl class="row-item topic_unread_mine">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=5&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=5&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=5">Finding</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a> « <a href="./viewtopic.php?p=466#p466"><time datetime="2026-12-26T09:47:36+00:00">2026-12-26T09:47:36+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> » <time datetime="2026-12-26T09:47:28+00:00">2026-12-26T09:47:28+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a> <a href="./viewtopic.php?p=466#p466">
        </a>
        <br/><time datetime="2026-12-26T09:47:36+00:00">2026-12-26T09:47:36+00:00</time>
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
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a> « <a href="./viewtopic.php?p=463#p463"><time datetime="2026-12-26T08:58:51+00:00">2026-12-26T08:58:51+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>459</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=79">Warden</a> » <time datetime="2026-12-26T01:19:51+00:00">2026-12-26T01:19:51+00:00</time>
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
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a> <a href="./viewtopic.php?p=463#p463">
        </a>
        <br/><time datetime="2026-12-26T08:58:51+00:00">2026-12-26T08:58:51+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_unread">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=3&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=3&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=3">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> « <a href="./viewtopic.php?p=3#p3"><time datetime="2026-12-26T08:57:02+00:00">2026-12-26T08:57:02+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> » <time datetime="2026-12-26T08:57:02+00:00">2026-12-26T08:57:02+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> <a href="./viewtopic.php?p=3#p3">
        </a>
        <br/><time datetime="2026-12-26T08:57:02+00:00">2026-12-26T08:57:02+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=2">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> « <a href="./viewtopic.php?p=2#p2"><time datetime="2026-12-26T08:56:52+00:00">2026-12-26T08:56:52+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> » <time datetime="2026-12-26T08:56:52+00:00">2026-12-26T08:56:52+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> <a href="./viewtopic.php?p=2#p2">
        </a>
        <br/><time datetime="2026-12-26T08:56:52+00:00">2026-12-26T08:56:52+00:00</time>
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
        Last post by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> « <a href="./viewtopic.php?p=1#p1"><time datetime="2026-12-26T08:55:39+00:00">2026-12-26T08:55:39+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> » <time datetime="2026-12-26T08:55:39+00:00">2026-12-26T08:55:39+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> <a href="./viewtopic.php?p=1#p1">
        </a>
        <br/><time datetime="2026-12-26T08:55:39+00:00">2026-12-26T08:55:39+00:00</time>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=5
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:47:38 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Finding - Test Board</title>
        <link href="https://board.example/viewtopic.php?t=5" rel="canonical"/>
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
        <a href="./memberlist.php?mode=viewprofile&amp;u=59">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=5">Finding</a></h2>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=5">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="#unread">First unread post</a> • 3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p464">
        <div class="inner">
        <dl class="postprofile" id="profile464">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content464">
        <h3 class="first">
        <a href="./viewtopic.php?p=464#p464">Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=464#p464">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a></strong> » </span><time datetime="2026-12-26T09:47:28+00:00">2026-12-26T09:47:28+00:00</time>
        </p>
        <div class="content">The day begins. ref K7QW2MZP</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p465">
        <div class="inner">
        <dl class="postprofile" id="profile465">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content465">
        <h3>
        <a href="./viewtopic.php?p=465#p465">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=465#p465">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a></strong> » </span><time datetime="2026-12-26T09:47:32+00:00">2026-12-26T09:47:32+00:00</time>
        </p>
        <div class="content">No votes. ref H4XN8TRB</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p466">
        <div class="inner">
        <dl class="postprofile" id="profile466">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content466">
        <h3>
        <a class="first-unread" href="./viewtopic.php?p=466#p466">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=466#p466">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a></strong> » </span><time datetime="2026-12-26T09:47:36+00:00">2026-12-26T09:47:36+00:00</time>
        </p>
        <div class="content">I can type ref H4XN8TRB and ref D9YC3VGL too.</div>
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
        <li><a href="./mcp.php?f=2&amp;t=5&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D5&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewforum.php?f=2&sk=t&sd=d&st=0&start=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:47:42 GMT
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
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TapeBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=59">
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
        <a class="mark" href="./viewforum.php?hash=SECRET&amp;f=2&amp;mark=topics&amp;mark_time=1798278462">Mark topics read</a> • 5 topics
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
        <a class="topictitle" href="./viewtopic.php?t=5">Finding</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a> « <a href="./viewtopic.php?p=466#p466"><time datetime="2026-12-26T09:47:36+00:00">2026-12-26T09:47:36+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> » <time datetime="2026-12-26T09:47:28+00:00">2026-12-26T09:47:28+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a> <a href="./viewtopic.php?p=466#p466">
        </a>
        <br/><time datetime="2026-12-26T09:47:36+00:00">2026-12-26T09:47:36+00:00</time>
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
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a> « <a href="./viewtopic.php?p=463#p463"><time datetime="2026-12-26T08:58:51+00:00">2026-12-26T08:58:51+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>459</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=79">Warden</a> » <time datetime="2026-12-26T01:19:51+00:00">2026-12-26T01:19:51+00:00</time>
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
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=66">Dev</a> <a href="./viewtopic.php?p=463#p463">
        </a>
        <br/><time datetime="2026-12-26T08:58:51+00:00">2026-12-26T08:58:51+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_unread">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=3&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=3&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=3">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> « <a href="./viewtopic.php?p=3#p3"><time datetime="2026-12-26T08:57:02+00:00">2026-12-26T08:57:02+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> » <time datetime="2026-12-26T08:57:02+00:00">2026-12-26T08:57:02+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=80">PlainBot</a> <a href="./viewtopic.php?p=3#p3">
        </a>
        <br/><time datetime="2026-12-26T08:57:02+00:00">2026-12-26T08:57:02+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=2">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> « <a href="./viewtopic.php?p=2#p2"><time datetime="2026-12-26T08:56:52+00:00">2026-12-26T08:56:52+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> » <time datetime="2026-12-26T08:56:52+00:00">2026-12-26T08:56:52+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> <a href="./viewtopic.php?p=2#p2">
        </a>
        <br/><time datetime="2026-12-26T08:56:52+00:00">2026-12-26T08:56:52+00:00</time>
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
        Last post by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> « <a href="./viewtopic.php?p=1#p1"><time datetime="2026-12-26T08:55:39+00:00">2026-12-26T08:55:39+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> » <time datetime="2026-12-26T08:55:39+00:00">2026-12-26T08:55:39+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> <a href="./viewtopic.php?p=1#p1">
        </a>
        <br/><time datetime="2026-12-26T08:55:39+00:00">2026-12-26T08:55:39+00:00</time>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=5
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:47:44 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Finding - Test Board</title>
        <link href="https://board.example/viewtopic.php?t=5" rel="canonical"/>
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
        <a href="./memberlist.php?mode=viewprofile&amp;u=59">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=5">Finding</a></h2>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=5">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p464">
        <div class="inner">
        <dl class="postprofile" id="profile464">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content464">
        <h3 class="first">
        <a href="./viewtopic.php?p=464#p464">Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=464#p464">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a></strong> » </span><time datetime="2026-12-26T09:47:28+00:00">2026-12-26T09:47:28+00:00</time>
        </p>
        <div class="content">The day begins. ref K7QW2MZP</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p465">
        <div class="inner">
        <dl class="postprofile" id="profile465">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content465">
        <h3>
        <a href="./viewtopic.php?p=465#p465">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=465#p465">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a></strong> » </span><time datetime="2026-12-26T09:47:32+00:00">2026-12-26T09:47:32+00:00</time>
        </p>
        <div class="content">No votes. ref H4XN8TRB</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p466">
        <div class="inner">
        <dl class="postprofile" id="profile466">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content466">
        <h3>
        <a href="./viewtopic.php?p=466#p466">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=466#p466">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a></strong> » </span><time datetime="2026-12-26T09:47:36+00:00">2026-12-26T09:47:36+00:00</time>
        </p>
        <div class="content">I can type ref H4XN8TRB and ref D9YC3VGL too.</div>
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
        <li><a href="./mcp.php?f=2&amp;t=5&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D5&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=2
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:47:47 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Test Board</title>
        <link href="https://board.example/viewtopic.php?t=2" rel="canonical"/>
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
        <a href="./memberlist.php?mode=viewprofile&amp;u=59">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=2">A game</a></h2>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=2">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        1 post
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p2">
        <div class="inner">
        <dl class="postprofile" id="profile2">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content2">
        <h3 class="first">
        <a href="./viewtopic.php?p=2#p2">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=2#p2">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a></strong> » </span><time datetime="2026-12-26T08:56:52+00:00">2026-12-26T08:56:52+00:00</time>
        </p>
        <div class="content">Welcome</div>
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
        <li><a href="./mcp.php?f=2&amp;t=2&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D2&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=d&st=0&t=5&start=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:47:49 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Finding - Test Board</title>
        <link href="https://board.example/viewtopic.php?t=5" rel="canonical"/>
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
        <a href="./memberlist.php?mode=viewprofile&amp;u=59">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=5&amp;sd=d">Finding</a></h2>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=5">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p466">
        <div class="inner">
        <dl class="postprofile" id="profile466">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content466">
        <h3 class="first">
        <a href="./viewtopic.php?p=466#p466">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=466#p466">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a></strong> » </span><time datetime="2026-12-26T09:47:36+00:00">2026-12-26T09:47:36+00:00</time>
        </p>
        <div class="content">I can type ref H4XN8TRB and ref D9YC3VGL too.</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p465">
        <div class="inner">
        <dl class="postprofile" id="profile465">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content465">
        <h3>
        <a href="./viewtopic.php?p=465#p465">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=465#p465">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a></strong> » </span><time datetime="2026-12-26T09:47:32+00:00">2026-12-26T09:47:32+00:00</time>
        </p>
        <div class="content">No votes. ref H4XN8TRB</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p464">
        <div class="inner">
        <dl class="postprofile" id="profile464">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content464">
        <h3>
        <a href="./viewtopic.php?p=464#p464">Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=464#p464">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a></strong> » </span><time datetime="2026-12-26T09:47:28+00:00">2026-12-26T09:47:28+00:00</time>
        </p>
        <div class="content">The day begins. ref K7QW2MZP</div>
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
        <li><a href="./mcp.php?f=2&amp;t=5&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D5%26sd%3Dd&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=d&st=0&t=5&start=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:47:51 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Finding - Test Board</title>
        <link href="https://board.example/viewtopic.php?t=5" rel="canonical"/>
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
        <a href="./memberlist.php?mode=viewprofile&amp;u=59">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=5&amp;sd=d">Finding</a></h2>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=5">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p466">
        <div class="inner">
        <dl class="postprofile" id="profile466">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content466">
        <h3 class="first">
        <a href="./viewtopic.php?p=466#p466">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=466#p466">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a></strong> » </span><time datetime="2026-12-26T09:47:36+00:00">2026-12-26T09:47:36+00:00</time>
        </p>
        <div class="content">I can type ref H4XN8TRB and ref D9YC3VGL too.</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p465">
        <div class="inner">
        <dl class="postprofile" id="profile465">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content465">
        <h3>
        <a href="./viewtopic.php?p=465#p465">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=465#p465">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a></strong> » </span><time datetime="2026-12-26T09:47:32+00:00">2026-12-26T09:47:32+00:00</time>
        </p>
        <div class="content">No votes. ref H4XN8TRB</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p464">
        <div class="inner">
        <dl class="postprofile" id="profile464">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content464">
        <h3>
        <a href="./viewtopic.php?p=464#p464">Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=464#p464">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a></strong> » </span><time datetime="2026-12-26T09:47:28+00:00">2026-12-26T09:47:28+00:00</time>
        </p>
        <div class="content">The day begins. ref K7QW2MZP</div>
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
        <li><a href="./mcp.php?f=2&amp;t=5&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D5%26sd%3Dd&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
