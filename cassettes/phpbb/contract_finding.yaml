notes:
  began: 2026-12-25 13:08:25.509322+00:00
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
  - did: empty_inbox | TapeBot
    answer: null
  - did: empty_inbox | Tess
    answer: null
  - did: empty_inbox | Theo
    answer: null
  - did: post | Tess | 31 | I can type ref H4XN8TRB and ref D9YC3VGL too.
    answer: '99'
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
      - Fri, 25 Dec 2026 13:08:29 GMT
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
        <input name="creation_time" type="hidden" value="1798204109"/>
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
    body: username=TapeBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798204109&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:31 GMT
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
      - Fri, 25 Dec 2026 13:08:31 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - Index page</title>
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
        <p class="right responsive-center time rightside">Last visit was: 2026-12-25T13:08:31+00:00</p>
        <p class="responsive-center time">It is currently 2026-12-25T13:08:31+00:00</p>
        <div class="action-bar compact">
        <a class="mark-read rightside" href="./index.php?hash=SECRET&amp;mark=forums&amp;mark_time=1798204111">Mark forums read</a>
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
      - Fri, 25 Dec 2026 13:08:32 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - Post a new topic</title>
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
        <h2 class="posting-title"><a href="./viewforum.php?f=2">Mafia games</a></h2>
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
        <input name="creation_time" type="hidden" value="1798204112"/>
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
    body: icon=0&subject=Finding&addbbcode20=100&message=The+day+begins.+ref+K7QW2MZP&show_panel=options-panel&creation_time=1798204112&form_token=SECRET&filecomment=&disable_smilies=on&disable_magic_url=on&post=Submit
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:33 GMT
      location:
      - https://board.example/viewtopic.php?t=31
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
- request:
    method: GET
    uri: https://board.example/viewtopic.php?t=31&sk=t&sd=a&st=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:33 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Finding - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=31" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=31">Finding</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=31">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        1 post
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p97">
        <div class="inner">
        <dl class="postprofile" id="profile97">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content97">
        <h3 class="first">
        <a href="./viewtopic.php?p=97#p97">Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=97#p97">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:33+00:00">2026-12-25T13:08:33+00:00</time>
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
        <li><a href="./mcp.php?f=2&amp;t=31&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D31&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/posting.php?mode=reply&t=31
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:34 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - Post a reply</title>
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
        <h2 class="posting-title"><a href="./viewtopic.php?t=31">Finding</a></h2>
        <form action="./posting.php?mode=reply&amp;t=31" enctype="multipart/form-data" id="postform" method="post">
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
        <input name="topic_cur_post_id" type="hidden" value="97"/>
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
        <input name="creation_time" type="hidden" value="1798204114"/>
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
    uri: https://board.example/posting.php?mode=reply&t=31
    body: icon=0&subject=Re%3A+Finding&addbbcode20=100&message=No+votes.+ref+H4XN8TRB&show_panel=options-panel&creation_time=1798204114&form_token=SECRET&filecomment=&disable_smilies=on&disable_magic_url=on&post=Submit
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:35 GMT
      location:
      - https://board.example/viewtopic.php?p=98#p98
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
- request:
    method: GET
    uri: https://board.example/viewtopic.php?p=98&sk=t&sd=a&st=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:36 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Finding - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=31" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=31">Finding</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=31">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        2 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p97">
        <div class="inner">
        <dl class="postprofile" id="profile97">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content97">
        <h3 class="first">
        <a href="./viewtopic.php?p=97#p97">Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=97#p97">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:33+00:00">2026-12-25T13:08:33+00:00</time>
        </p>
        <div class="content">The day begins. ref K7QW2MZP</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p98">
        <div class="inner">
        <dl class="postprofile" id="profile98">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content98">
        <h3>
        <a href="./viewtopic.php?p=98#p98">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=98#p98">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:35+00:00">2026-12-25T13:08:35+00:00</time>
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
        <li><a href="./mcp.php?f=2&amp;t=31&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D31&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
      - Fri, 25 Dec 2026 13:08:37 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia games - Mafia Test Board</title>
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
        <h2 class="forum-title"><a href="./viewforum.php?f=2">Mafia games</a></h2>
        <div>
        <div>Description of your first forum.<br/></div> <p><strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></p></div>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=post&amp;f=2">
        <span>New Topic</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./viewforum.php?hash=SECRET&amp;f=2&amp;mark=topics&amp;mark_time=1798204117">Mark topics read</a> • 31 topics
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./viewforum.php?f=2&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./viewforum.php?f=2&amp;start=25" rel="next"></a></li>
        </ul>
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
        <a class="row-item-link" href="./viewtopic.php?t=31&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=31&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=31">Finding</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> « <a href="./viewtopic.php?p=99#p99"><time datetime="2026-12-25T13:08:37+00:00">2026-12-25T13:08:37+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:08:33+00:00">2026-12-25T13:08:33+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> <a href="./viewtopic.php?p=99#p99">
        </a>
        <br/><time datetime="2026-12-25T13:08:37+00:00">2026-12-25T13:08:37+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=30">Locking</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=96#p96"><time datetime="2026-12-25T13:08:24+00:00">2026-12-25T13:08:24+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:08:14+00:00">2026-12-25T13:08:14+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">4 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=96#p96">
        </a>
        <br/><time datetime="2026-12-25T13:08:24+00:00">2026-12-25T13:08:24+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=29">Editing: day 2</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=93#p93"><time datetime="2026-12-25T13:08:01+00:00">2026-12-25T13:08:01+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:07:59+00:00">2026-12-25T13:07:59+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=93#p93">
        </a>
        <br/><time datetime="2026-12-25T13:08:01+00:00">2026-12-25T13:08:01+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=28">Rereading</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> « <a href="./viewtopic.php?p=90#p90"><time datetime="2026-12-25T13:07:48+00:00">2026-12-25T13:07:48+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:07:46+00:00">2026-12-25T13:07:46+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> <a href="./viewtopic.php?p=90#p90">
        </a>
        <br/><time datetime="2026-12-25T13:07:48+00:00">2026-12-25T13:07:48+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=27">Reading</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=88#p88"><time datetime="2026-12-25T13:07:37+00:00">2026-12-25T13:07:37+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>3</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:07:32+00:00">2026-12-25T13:07:32+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">3 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=88#p88">
        </a>
        <br/><time datetime="2026-12-25T13:07:37+00:00">2026-12-25T13:07:37+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=26">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=81#p81"><time datetime="2026-12-25T13:07:01+00:00">2026-12-25T13:07:01+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:07:01+00:00">2026-12-25T13:07:01+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">3 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=81#p81">
        </a>
        <br/><time datetime="2026-12-25T13:07:01+00:00">2026-12-25T13:07:01+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=25">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> « <a href="./viewtopic.php?p=80#p80"><time datetime="2026-12-25T13:06:54+00:00">2026-12-25T13:06:54+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:06:49+00:00">2026-12-25T13:06:49+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> <a href="./viewtopic.php?p=80#p80">
        </a>
        <br/><time datetime="2026-12-25T13:06:54+00:00">2026-12-25T13:06:54+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=24">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> « <a href="./viewtopic.php?p=77#p77"><time datetime="2026-12-25T13:06:41+00:00">2026-12-25T13:06:41+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:06:36+00:00">2026-12-25T13:06:36+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">4 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> <a href="./viewtopic.php?p=77#p77">
        </a>
        <br/><time datetime="2026-12-25T13:06:41+00:00">2026-12-25T13:06:41+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=23">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=74#p74"><time datetime="2026-12-25T13:06:25+00:00">2026-12-25T13:06:25+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> » <time datetime="2026-12-25T13:05:52+00:00">2026-12-25T13:05:52+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=74#p74">
        </a>
        <br/><time datetime="2026-12-25T13:06:25+00:00">2026-12-25T13:06:25+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=22">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> « <a href="./viewtopic.php?p=71#p71"><time datetime="2026-12-25T13:02:45+00:00">2026-12-25T13:02:45+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>11</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:02:31+00:00">2026-12-25T13:02:31+00:00</time>
        </div>
        <div class="pagination">
        <span></span>
        <ul>
        <li><a class="button" href="./viewtopic.php?t=22">1</a></li>
        <li><a class="button" href="./viewtopic.php?t=22&amp;start=10">2</a></li>
        </ul>
        </div>
        </div>
        </dt>
        <dd class="posts">11 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> <a href="./viewtopic.php?p=71#p71">
        </a>
        <br/><time datetime="2026-12-25T13:02:45+00:00">2026-12-25T13:02:45+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=21">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=56#p56"><time datetime="2026-12-25T13:02:16+00:00">2026-12-25T13:02:16+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:02:16+00:00">2026-12-25T13:02:16+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=56#p56">
        </a>
        <br/><time datetime="2026-12-25T13:02:16+00:00">2026-12-25T13:02:16+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=20">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> « <a href="./viewtopic.php?p=55#p55"><time datetime="2026-12-25T13:02:09+00:00">2026-12-25T13:02:09+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:02:03+00:00">2026-12-25T13:02:03+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> <a href="./viewtopic.php?p=55#p55">
        </a>
        <br/><time datetime="2026-12-25T13:02:09+00:00">2026-12-25T13:02:09+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=19">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> « <a href="./viewtopic.php?p=52#p52"><time datetime="2026-12-25T13:01:57+00:00">2026-12-25T13:01:57+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:01:52+00:00">2026-12-25T13:01:52+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">3 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> <a href="./viewtopic.php?p=52#p52">
        </a>
        <br/><time datetime="2026-12-25T13:01:57+00:00">2026-12-25T13:01:57+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=18">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> « <a href="./viewtopic.php?p=49#p49"><time datetime="2026-12-25T13:01:45+00:00">2026-12-25T13:01:45+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:01:40+00:00">2026-12-25T13:01:40+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">3 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> <a href="./viewtopic.php?p=49#p49">
        </a>
        <br/><time datetime="2026-12-25T13:01:45+00:00">2026-12-25T13:01:45+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=17">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> « <a href="./viewtopic.php?p=46#p46"><time datetime="2026-12-25T13:01:37+00:00">2026-12-25T13:01:37+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>4</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:01:25+00:00">2026-12-25T13:01:25+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">4 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> <a href="./viewtopic.php?p=46#p46">
        </a>
        <br/><time datetime="2026-12-25T13:01:37+00:00">2026-12-25T13:01:37+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=16">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> « <a href="./viewtopic.php?p=39#p39"><time datetime="2026-12-25T13:01:15+00:00">2026-12-25T13:01:15+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>12</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:00:59+00:00">2026-12-25T13:00:59+00:00</time>
        </div>
        <div class="pagination">
        <span></span>
        <ul>
        <li><a class="button" href="./viewtopic.php?t=16">1</a></li>
        <li><a class="button" href="./viewtopic.php?t=16&amp;start=10">2</a></li>
        </ul>
        </div>
        </div>
        </dt>
        <dd class="posts">12 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> <a href="./viewtopic.php?p=39#p39">
        </a>
        <br/><time datetime="2026-12-25T13:01:15+00:00">2026-12-25T13:01:15+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_unread">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=15&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=15&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=15">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=84">PlainBot</a> « <a href="./viewtopic.php?p=26#p26"><time datetime="2026-12-25T13:00:43+00:00">2026-12-25T13:00:43+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=84">PlainBot</a> » <time datetime="2026-12-25T13:00:43+00:00">2026-12-25T13:00:43+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=84">PlainBot</a> <a href="./viewtopic.php?p=26#p26">
        </a>
        <br/><time datetime="2026-12-25T13:00:43+00:00">2026-12-25T13:00:43+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=14">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=25#p25"><time datetime="2026-12-25T13:00:33+00:00">2026-12-25T13:00:33+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:00:33+00:00">2026-12-25T13:00:33+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=25#p25">
        </a>
        <br/><time datetime="2026-12-25T13:00:33+00:00">2026-12-25T13:00:33+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_locked_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=13">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=24#p24"><time datetime="2026-12-25T13:00:25+00:00">2026-12-25T13:00:25+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:00:25+00:00">2026-12-25T13:00:25+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=24#p24">
        </a>
        <br/><time datetime="2026-12-25T13:00:25+00:00">2026-12-25T13:00:25+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=12">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=23#p23"><time datetime="2026-12-25T13:00:21+00:00">2026-12-25T13:00:21+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:00:21+00:00">2026-12-25T13:00:21+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=23#p23">
        </a>
        <br/><time datetime="2026-12-25T13:00:21+00:00">2026-12-25T13:00:21+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=11">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=22#p22"><time datetime="2026-12-25T13:00:17+00:00">2026-12-25T13:00:17+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:00:10+00:00">2026-12-25T13:00:10+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=22#p22">
        </a>
        <br/><time datetime="2026-12-25T13:00:17+00:00">2026-12-25T13:00:17+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=10">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=20#p20"><time datetime="2026-12-25T13:00:02+00:00">2026-12-25T13:00:02+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:00:02+00:00">2026-12-25T13:00:02+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=20#p20">
        </a>
        <br/><time datetime="2026-12-25T13:00:02+00:00">2026-12-25T13:00:02+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=9">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=19#p19"><time datetime="2026-12-25T12:59:45+00:00">2026-12-25T12:59:45+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T12:59:45+00:00">2026-12-25T12:59:45+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=19#p19">
        </a>
        <br/><time datetime="2026-12-25T12:59:45+00:00">2026-12-25T12:59:45+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=8">A game</a> <a href="./mcp.php?i=queue&amp;mode=unapproved_posts&amp;t=8&amp;sid=SECRET">
        </a>
        <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=17#p17"><time datetime="2026-12-25T12:59:38+00:00">2026-12-25T12:59:38+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T12:59:38+00:00">2026-12-25T12:59:38+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=17#p17">
        </a>
        <br/><time datetime="2026-12-25T12:59:38+00:00">2026-12-25T12:59:38+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_locked_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=7">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=16#p16"><time datetime="2026-12-25T12:59:28+00:00">2026-12-25T12:59:28+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T12:59:28+00:00">2026-12-25T12:59:28+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">3 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=16#p16">
        </a>
        <br/><time datetime="2026-12-25T12:59:28+00:00">2026-12-25T12:59:28+00:00</time>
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
    uri: https://board.example/viewforum.php?f=2&sk=t&sd=d&st=0&start=25
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:37 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia games - Page 2 - Mafia Test Board</title>
        <link href="https://board.example/viewforum.php?f=2&amp;start=25" rel="canonical"/>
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
        <h2 class="forum-title"><a href="./viewforum.php?f=2&amp;start=25">Mafia games</a></h2>
        <div>
        <div>Description of your first forum.<br/></div> <p><strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></p></div>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=post&amp;f=2">
        <span>New Topic</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./viewforum.php?hash=SECRET&amp;f=2&amp;mark=topics&amp;mark_time=1798204117">Mark topics read</a> • 31 topics
        <ul>
        <li class="arrow previous"><a class="button button-icon-only" href="./viewforum.php?f=2" rel="prev"></a></li>
        <li><a class="button" href="./viewforum.php?f=2">1</a></li>
        <li class="active"><span>2</span></li>
        </ul>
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
        <a class="topictitle" href="./viewtopic.php?t=6">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=15#p15"><time datetime="2026-12-25T12:59:20+00:00">2026-12-25T12:59:20+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T12:59:15+00:00">2026-12-25T12:59:15+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">3 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=15#p15">
        </a>
        <br/><time datetime="2026-12-25T12:59:20+00:00">2026-12-25T12:59:20+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=5">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=13#p13"><time datetime="2026-12-25T12:59:11+00:00">2026-12-25T12:59:11+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T12:59:05+00:00">2026-12-25T12:59:05+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=13#p13">
        </a>
        <br/><time datetime="2026-12-25T12:59:11+00:00">2026-12-25T12:59:11+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=4">Day 1 &amp; more</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=10#p10"><time datetime="2026-12-25T12:58:57+00:00">2026-12-25T12:58:57+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T12:58:57+00:00">2026-12-25T12:58:57+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">5 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=10#p10">
        </a>
        <br/><time datetime="2026-12-25T12:58:57+00:00">2026-12-25T12:58:57+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=3">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=9#p9"><time datetime="2026-12-25T12:58:05+00:00">2026-12-25T12:58:05+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T12:57:59+00:00">2026-12-25T12:57:59+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">3 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=9#p9">
        </a>
        <br/><time datetime="2026-12-25T12:58:05+00:00">2026-12-25T12:58:05+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_unread">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=2&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=2&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=2">Day 1</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> « <a href="./viewtopic.php?p=6#p6"><time datetime="2026-12-25T12:51:51+00:00">2026-12-25T12:51:51+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>4</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> » <time datetime="2026-12-25T12:51:38+00:00">2026-12-25T12:51:38+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">4 <dfn>Replies</dfn></dd>
        <dd class="views">10 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> <a href="./viewtopic.php?p=6#p6">
        </a>
        <br/><time datetime="2026-12-25T12:51:51+00:00">2026-12-25T12:51:51+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=1">Welcome to phpBB3</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> « <a href="./viewtopic.php?p=1#p1"><time datetime="2026-12-25T12:41:28+00:00">2026-12-25T12:41:28+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> » <time datetime="2026-12-25T12:41:28+00:00">2026-12-25T12:41:28+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> <a href="./viewtopic.php?p=1#p1">
        </a>
        <br/><time datetime="2026-12-25T12:41:28+00:00">2026-12-25T12:41:28+00:00</time>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=31
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:38 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Finding - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=31" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=31">Finding</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=31">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="#unread">First unread post</a> • 3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p97">
        <div class="inner">
        <dl class="postprofile" id="profile97">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content97">
        <h3 class="first">
        <a href="./viewtopic.php?p=97#p97">Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=97#p97">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:33+00:00">2026-12-25T13:08:33+00:00</time>
        </p>
        <div class="content">The day begins. ref K7QW2MZP</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p98">
        <div class="inner">
        <dl class="postprofile" id="profile98">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content98">
        <h3>
        <a href="./viewtopic.php?p=98#p98">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=98#p98">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:35+00:00">2026-12-25T13:08:35+00:00</time>
        </p>
        <div class="content">No votes. ref H4XN8TRB</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p99">
        <div class="inner">
        <dl class="postprofile" id="profile99">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content99">
        <h3>
        <a class="first-unread" href="./viewtopic.php?p=99#p99">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=99#p99">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:08:37+00:00">2026-12-25T13:08:37+00:00</time>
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
        <li><a href="./mcp.php?f=2&amp;t=31&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D31&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
      - Fri, 25 Dec 2026 13:08:38 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia games - Mafia Test Board</title>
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
        <h2 class="forum-title"><a href="./viewforum.php?f=2">Mafia games</a></h2>
        <div>
        <div>Description of your first forum.<br/></div> <p><strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></p></div>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=post&amp;f=2">
        <span>New Topic</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./viewforum.php?hash=SECRET&amp;f=2&amp;mark=topics&amp;mark_time=1798204118">Mark topics read</a> • 31 topics
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./viewforum.php?f=2&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./viewforum.php?f=2&amp;start=25" rel="next"></a></li>
        </ul>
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
        <a class="topictitle" href="./viewtopic.php?t=31">Finding</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> « <a href="./viewtopic.php?p=99#p99"><time datetime="2026-12-25T13:08:37+00:00">2026-12-25T13:08:37+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:08:33+00:00">2026-12-25T13:08:33+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> <a href="./viewtopic.php?p=99#p99">
        </a>
        <br/><time datetime="2026-12-25T13:08:37+00:00">2026-12-25T13:08:37+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=30">Locking</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=96#p96"><time datetime="2026-12-25T13:08:24+00:00">2026-12-25T13:08:24+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:08:14+00:00">2026-12-25T13:08:14+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">4 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=96#p96">
        </a>
        <br/><time datetime="2026-12-25T13:08:24+00:00">2026-12-25T13:08:24+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=29">Editing: day 2</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=93#p93"><time datetime="2026-12-25T13:08:01+00:00">2026-12-25T13:08:01+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:07:59+00:00">2026-12-25T13:07:59+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=93#p93">
        </a>
        <br/><time datetime="2026-12-25T13:08:01+00:00">2026-12-25T13:08:01+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=28">Rereading</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> « <a href="./viewtopic.php?p=90#p90"><time datetime="2026-12-25T13:07:48+00:00">2026-12-25T13:07:48+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:07:46+00:00">2026-12-25T13:07:46+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> <a href="./viewtopic.php?p=90#p90">
        </a>
        <br/><time datetime="2026-12-25T13:07:48+00:00">2026-12-25T13:07:48+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=27">Reading</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=88#p88"><time datetime="2026-12-25T13:07:37+00:00">2026-12-25T13:07:37+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>3</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:07:32+00:00">2026-12-25T13:07:32+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">3 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=88#p88">
        </a>
        <br/><time datetime="2026-12-25T13:07:37+00:00">2026-12-25T13:07:37+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=26">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=81#p81"><time datetime="2026-12-25T13:07:01+00:00">2026-12-25T13:07:01+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:07:01+00:00">2026-12-25T13:07:01+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">3 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=81#p81">
        </a>
        <br/><time datetime="2026-12-25T13:07:01+00:00">2026-12-25T13:07:01+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=25">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> « <a href="./viewtopic.php?p=80#p80"><time datetime="2026-12-25T13:06:54+00:00">2026-12-25T13:06:54+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:06:49+00:00">2026-12-25T13:06:49+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> <a href="./viewtopic.php?p=80#p80">
        </a>
        <br/><time datetime="2026-12-25T13:06:54+00:00">2026-12-25T13:06:54+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=24">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> « <a href="./viewtopic.php?p=77#p77"><time datetime="2026-12-25T13:06:41+00:00">2026-12-25T13:06:41+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:06:36+00:00">2026-12-25T13:06:36+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">4 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> <a href="./viewtopic.php?p=77#p77">
        </a>
        <br/><time datetime="2026-12-25T13:06:41+00:00">2026-12-25T13:06:41+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=23">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=74#p74"><time datetime="2026-12-25T13:06:25+00:00">2026-12-25T13:06:25+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> » <time datetime="2026-12-25T13:05:52+00:00">2026-12-25T13:05:52+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=74#p74">
        </a>
        <br/><time datetime="2026-12-25T13:06:25+00:00">2026-12-25T13:06:25+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=22">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> « <a href="./viewtopic.php?p=71#p71"><time datetime="2026-12-25T13:02:45+00:00">2026-12-25T13:02:45+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>11</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:02:31+00:00">2026-12-25T13:02:31+00:00</time>
        </div>
        <div class="pagination">
        <span></span>
        <ul>
        <li><a class="button" href="./viewtopic.php?t=22">1</a></li>
        <li><a class="button" href="./viewtopic.php?t=22&amp;start=10">2</a></li>
        </ul>
        </div>
        </div>
        </dt>
        <dd class="posts">11 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> <a href="./viewtopic.php?p=71#p71">
        </a>
        <br/><time datetime="2026-12-25T13:02:45+00:00">2026-12-25T13:02:45+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=21">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=56#p56"><time datetime="2026-12-25T13:02:16+00:00">2026-12-25T13:02:16+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:02:16+00:00">2026-12-25T13:02:16+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=56#p56">
        </a>
        <br/><time datetime="2026-12-25T13:02:16+00:00">2026-12-25T13:02:16+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=20">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> « <a href="./viewtopic.php?p=55#p55"><time datetime="2026-12-25T13:02:09+00:00">2026-12-25T13:02:09+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:02:03+00:00">2026-12-25T13:02:03+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> <a href="./viewtopic.php?p=55#p55">
        </a>
        <br/><time datetime="2026-12-25T13:02:09+00:00">2026-12-25T13:02:09+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=19">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> « <a href="./viewtopic.php?p=52#p52"><time datetime="2026-12-25T13:01:57+00:00">2026-12-25T13:01:57+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:01:52+00:00">2026-12-25T13:01:52+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">3 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> <a href="./viewtopic.php?p=52#p52">
        </a>
        <br/><time datetime="2026-12-25T13:01:57+00:00">2026-12-25T13:01:57+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=18">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> « <a href="./viewtopic.php?p=49#p49"><time datetime="2026-12-25T13:01:45+00:00">2026-12-25T13:01:45+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:01:40+00:00">2026-12-25T13:01:40+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">3 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> <a href="./viewtopic.php?p=49#p49">
        </a>
        <br/><time datetime="2026-12-25T13:01:45+00:00">2026-12-25T13:01:45+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=17">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> « <a href="./viewtopic.php?p=46#p46"><time datetime="2026-12-25T13:01:37+00:00">2026-12-25T13:01:37+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>4</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:01:25+00:00">2026-12-25T13:01:25+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">4 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> <a href="./viewtopic.php?p=46#p46">
        </a>
        <br/><time datetime="2026-12-25T13:01:37+00:00">2026-12-25T13:01:37+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=16">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> « <a href="./viewtopic.php?p=39#p39"><time datetime="2026-12-25T13:01:15+00:00">2026-12-25T13:01:15+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>12</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:00:59+00:00">2026-12-25T13:00:59+00:00</time>
        </div>
        <div class="pagination">
        <span></span>
        <ul>
        <li><a class="button" href="./viewtopic.php?t=16">1</a></li>
        <li><a class="button" href="./viewtopic.php?t=16&amp;start=10">2</a></li>
        </ul>
        </div>
        </div>
        </dt>
        <dd class="posts">12 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> <a href="./viewtopic.php?p=39#p39">
        </a>
        <br/><time datetime="2026-12-25T13:01:15+00:00">2026-12-25T13:01:15+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_unread">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=15&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=15&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=15">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=84">PlainBot</a> « <a href="./viewtopic.php?p=26#p26"><time datetime="2026-12-25T13:00:43+00:00">2026-12-25T13:00:43+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=84">PlainBot</a> » <time datetime="2026-12-25T13:00:43+00:00">2026-12-25T13:00:43+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=84">PlainBot</a> <a href="./viewtopic.php?p=26#p26">
        </a>
        <br/><time datetime="2026-12-25T13:00:43+00:00">2026-12-25T13:00:43+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=14">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=25#p25"><time datetime="2026-12-25T13:00:33+00:00">2026-12-25T13:00:33+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:00:33+00:00">2026-12-25T13:00:33+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=25#p25">
        </a>
        <br/><time datetime="2026-12-25T13:00:33+00:00">2026-12-25T13:00:33+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_locked_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=13">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=24#p24"><time datetime="2026-12-25T13:00:25+00:00">2026-12-25T13:00:25+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:00:25+00:00">2026-12-25T13:00:25+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=24#p24">
        </a>
        <br/><time datetime="2026-12-25T13:00:25+00:00">2026-12-25T13:00:25+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=12">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=23#p23"><time datetime="2026-12-25T13:00:21+00:00">2026-12-25T13:00:21+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:00:21+00:00">2026-12-25T13:00:21+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=23#p23">
        </a>
        <br/><time datetime="2026-12-25T13:00:21+00:00">2026-12-25T13:00:21+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=11">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=22#p22"><time datetime="2026-12-25T13:00:17+00:00">2026-12-25T13:00:17+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:00:10+00:00">2026-12-25T13:00:10+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=22#p22">
        </a>
        <br/><time datetime="2026-12-25T13:00:17+00:00">2026-12-25T13:00:17+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=10">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=20#p20"><time datetime="2026-12-25T13:00:02+00:00">2026-12-25T13:00:02+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T13:00:02+00:00">2026-12-25T13:00:02+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=20#p20">
        </a>
        <br/><time datetime="2026-12-25T13:00:02+00:00">2026-12-25T13:00:02+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=9">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=19#p19"><time datetime="2026-12-25T12:59:45+00:00">2026-12-25T12:59:45+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T12:59:45+00:00">2026-12-25T12:59:45+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=19#p19">
        </a>
        <br/><time datetime="2026-12-25T12:59:45+00:00">2026-12-25T12:59:45+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=8">A game</a> <a href="./mcp.php?i=queue&amp;mode=unapproved_posts&amp;t=8&amp;sid=SECRET">
        </a>
        <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=17#p17"><time datetime="2026-12-25T12:59:38+00:00">2026-12-25T12:59:38+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T12:59:38+00:00">2026-12-25T12:59:38+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=17#p17">
        </a>
        <br/><time datetime="2026-12-25T12:59:38+00:00">2026-12-25T12:59:38+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_locked_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=7">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=16#p16"><time datetime="2026-12-25T12:59:28+00:00">2026-12-25T12:59:28+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T12:59:28+00:00">2026-12-25T12:59:28+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">3 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=16#p16">
        </a>
        <br/><time datetime="2026-12-25T12:59:28+00:00">2026-12-25T12:59:28+00:00</time>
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
    uri: https://board.example/viewforum.php?f=2&sk=t&sd=d&st=0&start=25
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:39 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia games - Page 2 - Mafia Test Board</title>
        <link href="https://board.example/viewforum.php?f=2&amp;start=25" rel="canonical"/>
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
        <h2 class="forum-title"><a href="./viewforum.php?f=2&amp;start=25">Mafia games</a></h2>
        <div>
        <div>Description of your first forum.<br/></div> <p><strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></p></div>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=post&amp;f=2">
        <span>New Topic</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./viewforum.php?hash=SECRET&amp;f=2&amp;mark=topics&amp;mark_time=1798204119">Mark topics read</a> • 31 topics
        <ul>
        <li class="arrow previous"><a class="button button-icon-only" href="./viewforum.php?f=2" rel="prev"></a></li>
        <li><a class="button" href="./viewforum.php?f=2">1</a></li>
        <li class="active"><span>2</span></li>
        </ul>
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
        <a class="topictitle" href="./viewtopic.php?t=6">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=15#p15"><time datetime="2026-12-25T12:59:20+00:00">2026-12-25T12:59:20+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T12:59:15+00:00">2026-12-25T12:59:15+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">3 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=15#p15">
        </a>
        <br/><time datetime="2026-12-25T12:59:20+00:00">2026-12-25T12:59:20+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=5">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=13#p13"><time datetime="2026-12-25T12:59:11+00:00">2026-12-25T12:59:11+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T12:59:05+00:00">2026-12-25T12:59:05+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">1 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=13#p13">
        </a>
        <br/><time datetime="2026-12-25T12:59:11+00:00">2026-12-25T12:59:11+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=4">Day 1 &amp; more</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=10#p10"><time datetime="2026-12-25T12:58:57+00:00">2026-12-25T12:58:57+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T12:58:57+00:00">2026-12-25T12:58:57+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">5 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=10#p10">
        </a>
        <br/><time datetime="2026-12-25T12:58:57+00:00">2026-12-25T12:58:57+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=3">A game</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> « <a href="./viewtopic.php?p=9#p9"><time datetime="2026-12-25T12:58:05+00:00">2026-12-25T12:58:05+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>1</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> » <time datetime="2026-12-25T12:57:59+00:00">2026-12-25T12:57:59+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">1 <dfn>Replies</dfn></dd>
        <dd class="views">3 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> <a href="./viewtopic.php?p=9#p9">
        </a>
        <br/><time datetime="2026-12-25T12:58:05+00:00">2026-12-25T12:58:05+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item topic_unread">
        <dt>
        <a class="row-item-link" href="./viewtopic.php?t=2&amp;view=unread#unread"></a> <div class="list-inner">
        <a class="unread" href="./viewtopic.php?t=2&amp;view=unread#unread">
        </a>
        <a class="topictitle" href="./viewtopic.php?t=2">Day 1</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> « <a href="./viewtopic.php?p=6#p6"><time datetime="2026-12-25T12:51:51+00:00">2026-12-25T12:51:51+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>4</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> » <time datetime="2026-12-25T12:51:38+00:00">2026-12-25T12:51:38+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">4 <dfn>Replies</dfn></dd>
        <dd class="views">10 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> <a href="./viewtopic.php?p=6#p6">
        </a>
        <br/><time datetime="2026-12-25T12:51:51+00:00">2026-12-25T12:51:51+00:00</time>
        </span>
        </dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item topic_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=1">Welcome to phpBB3</a> <br/>
        <div class="responsive-show">
        Last post by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> « <a href="./viewtopic.php?p=1#p1"><time datetime="2026-12-25T12:41:28+00:00">2026-12-25T12:41:28+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> » <time datetime="2026-12-25T12:41:28+00:00">2026-12-25T12:41:28+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last post </dfn>by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> <a href="./viewtopic.php?p=1#p1">
        </a>
        <br/><time datetime="2026-12-25T12:41:28+00:00">2026-12-25T12:41:28+00:00</time>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=31
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:39 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Finding - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=31" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=31">Finding</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=31">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p97">
        <div class="inner">
        <dl class="postprofile" id="profile97">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content97">
        <h3 class="first">
        <a href="./viewtopic.php?p=97#p97">Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=97#p97">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:33+00:00">2026-12-25T13:08:33+00:00</time>
        </p>
        <div class="content">The day begins. ref K7QW2MZP</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p98">
        <div class="inner">
        <dl class="postprofile" id="profile98">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content98">
        <h3>
        <a href="./viewtopic.php?p=98#p98">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=98#p98">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:35+00:00">2026-12-25T13:08:35+00:00</time>
        </p>
        <div class="content">No votes. ref H4XN8TRB</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p99">
        <div class="inner">
        <dl class="postprofile" id="profile99">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content99">
        <h3>
        <a href="./viewtopic.php?p=99#p99">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=99#p99">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:08:37+00:00">2026-12-25T13:08:37+00:00</time>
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
        <li><a href="./mcp.php?f=2&amp;t=31&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D31&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=30
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:40 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Locking - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=30" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=30">Locking</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=30">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p94">
        <div class="inner">
        <dl class="postprofile" id="profile94">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content94">
        <h3 class="first">
        <a href="./viewtopic.php?p=94#p94">Locking</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=94#p94">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:14+00:00">2026-12-25T13:08:14+00:00</time>
        </p>
        <div class="content">The day begins.</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p95">
        <div class="inner">
        <dl class="postprofile" id="profile95">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content95">
        <h3>
        <a href="./viewtopic.php?p=95#p95">Re: Locking</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=95#p95">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:19+00:00">2026-12-25T13:08:19+00:00</time>
        </p>
        <div class="content">Night falls.</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p96">
        <div class="inner">
        <dl class="postprofile" id="profile96">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content96">
        <h3>
        <a href="./viewtopic.php?p=96#p96">Re: Locking</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=96#p96">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:24+00:00">2026-12-25T13:08:24+00:00</time>
        </p>
        <div class="content">Dawn breaks.</div>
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
        <li><a href="./mcp.php?f=2&amp;t=30&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D30&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=29
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:40 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Editing: day 2 - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=29" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=29">Editing: day 2</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=29">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        2 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p92">
        <div class="inner">
        <dl class="postprofile" id="profile92">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content92">
        <h3 class="first">
        <a href="./viewtopic.php?p=92#p92">Editing: day 2</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=92#p92">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:07:59+00:00">2026-12-25T13:07:59+00:00</time>
        </p>
        <div class="content">Day 2.</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p93">
        <div class="inner">
        <dl class="postprofile" id="profile93">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content93">
        <h3>
        <a href="./viewtopic.php?p=93#p93">Re: Editing</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=93#p93">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:01+00:00">2026-12-25T13:08:01+00:00</time>
        </p>
        <div class="content">[​b]Ann_Lee[​/b] **&amp;amp;** &lt;i&gt;é&lt;/i&gt;</div>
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
        <li><a href="./mcp.php?f=2&amp;t=29&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D29&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=28
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:41 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Rereading - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=28" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=28">Rereading</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=28">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p89">
        <div class="inner">
        <dl class="postprofile" id="profile89">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content89">
        <h3 class="first">
        <a href="./viewtopic.php?p=89#p89">Rereading</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=89#p89">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:07:46+00:00">2026-12-25T13:07:46+00:00</time>
        </p>
        <div class="content">The day begins.</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p90">
        <div class="inner">
        <dl class="postprofile" id="profile90">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content90">
        <h3>
        <a href="./viewtopic.php?p=90#p90">Re: Rereading</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=90#p90">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:07:48+00:00">2026-12-25T13:07:48+00:00</time>
        </p>
        <div class="content">I never trusted Bob.</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 deleted" id="p91">
        <div class="inner">
        <dl class="postprofile" id="profile91">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div class="ignore" id="post_hidden91">
        <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> deleted the post by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> on 2026-12-25T13:07:50+00:00.<br/>
        <a class="display_post" href="./viewtopic.php?p=91&amp;view=show#p91">Display this post</a>
        </div>
        <div id="post_content91">
        <h3>
        <a href="./viewtopic.php?p=91#p91">Re: Rereading</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=91#p91">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:07:50+00:00">2026-12-25T13:07:50+00:00</time>
        </p>
        <form action="./mcp.php?i=queue&amp;p=91&amp;f=2&amp;redirect=.%2Fviewtopic.php%3Ft%3D28%26p%3D91%23p91" class="mcp_approve" method="post">
        <p class="post-notice deleted">
        <strong>Deleted post:</strong>
        <input class="button2" name="action[delete]" type="submit" value="Delete"/>
        <input class="button1" name="action[restore]" type="submit" value="Restore"/>
        <input name="post_id_list[]" type="hidden" value="91"/>
        </p>
        </form>
        <div class="content">I am the goon.</div>
        <div class="notice post_deleted_msg">
        Deleted by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> on 2026-12-25T13:07:50+00:00
        </div>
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
        <li><a href="./mcp.php?f=2&amp;t=28&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D28&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=27
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:41 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Reading - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=27" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=27">Reading</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=27">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        4 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p85">
        <div class="inner">
        <dl class="postprofile" id="profile85">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content85">
        <h3 class="first">
        <a href="./viewtopic.php?p=85#p85">Reading</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=85#p85">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:07:32+00:00">2026-12-25T13:07:32+00:00</time>
        </p>
        <div class="content">The day begins.</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p86">
        <div class="inner">
        <dl class="postprofile" id="profile86">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content86">
        <h3>
        <a href="./viewtopic.php?p=86#p86">Re: Reading</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=86#p86">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:07:33+00:00">2026-12-25T13:07:33+00:00</time>
        </p>
        <div class="content">I have decided. <strong class="text-strong">VOTE: Bob</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p87">
        <div class="inner">
        <dl class="postprofile" id="profile87">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content87">
        <h3>
        <a href="./viewtopic.php?p=87#p87">Re: Reading</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=87#p87">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:07:36+00:00">2026-12-25T13:07:36+00:00</time>
        </p>
        <div class="content">Why me?</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p88">
        <div class="inner">
        <dl class="postprofile" id="profile88">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content88">
        <h3>
        <a href="./viewtopic.php?p=88#p88">Re: Reading</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=88#p88">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:07:37+00:00">2026-12-25T13:07:37+00:00</time>
        </p>
        <div class="content">One vote stands.</div>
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
        <li><a href="./mcp.php?f=2&amp;t=27&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D27&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=d&st=0&t=31&start=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:42 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Finding - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=31" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=31&amp;sd=d">Finding</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=31">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p99">
        <div class="inner">
        <dl class="postprofile" id="profile99">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content99">
        <h3 class="first">
        <a href="./viewtopic.php?p=99#p99">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=99#p99">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:08:37+00:00">2026-12-25T13:08:37+00:00</time>
        </p>
        <div class="content">I can type ref H4XN8TRB and ref D9YC3VGL too.</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p98">
        <div class="inner">
        <dl class="postprofile" id="profile98">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content98">
        <h3>
        <a href="./viewtopic.php?p=98#p98">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=98#p98">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:35+00:00">2026-12-25T13:08:35+00:00</time>
        </p>
        <div class="content">No votes. ref H4XN8TRB</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p97">
        <div class="inner">
        <dl class="postprofile" id="profile97">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content97">
        <h3>
        <a href="./viewtopic.php?p=97#p97">Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=97#p97">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:33+00:00">2026-12-25T13:08:33+00:00</time>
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
        <li><a href="./mcp.php?f=2&amp;t=31&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D31%26sd%3Dd&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=d&st=0&t=31&start=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:42 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Finding - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=31" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=31&amp;sd=d">Finding</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=31">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p99">
        <div class="inner">
        <dl class="postprofile" id="profile99">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content99">
        <h3 class="first">
        <a href="./viewtopic.php?p=99#p99">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=99#p99">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:08:37+00:00">2026-12-25T13:08:37+00:00</time>
        </p>
        <div class="content">I can type ref H4XN8TRB and ref D9YC3VGL too.</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p98">
        <div class="inner">
        <dl class="postprofile" id="profile98">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content98">
        <h3>
        <a href="./viewtopic.php?p=98#p98">Re: Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=98#p98">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:35+00:00">2026-12-25T13:08:35+00:00</time>
        </p>
        <div class="content">No votes. ref H4XN8TRB</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p97">
        <div class="inner">
        <dl class="postprofile" id="profile97">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content97">
        <h3>
        <a href="./viewtopic.php?p=97#p97">Finding</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=97#p97">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:08:33+00:00">2026-12-25T13:08:33+00:00</time>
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
        <li><a href="./mcp.php?f=2&amp;t=31&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D31%26sd%3Dd&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
