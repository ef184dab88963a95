notes:
  began: 2026-12-26 09:46:43.289565+00:00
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
      - Sat, 26 Dec 2026 09:47:02 GMT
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
        <input name="creation_time" type="hidden" value="1798278422"/>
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
    body: username=TapeBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798278422&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Sat, 26 Dec 2026 09:47:06 GMT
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
      - Sat, 26 Dec 2026 09:47:06 GMT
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
        <p class="right responsive-center time rightside">Last visit was: 2026-12-26T09:47:06+00:00</p>
        <p class="responsive-center time">It is currently 2026-12-26T09:47:06+00:00</p>
        <div class="action-bar compact">
        <a class="mark-read rightside" href="./index.php?hash=SECRET&amp;mark=forums&amp;mark_time=1798278426">Mark forums read</a>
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
      - Sat, 26 Dec 2026 09:47:06 GMT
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
        <input name="creation_time" type="hidden" value="1798278426"/>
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
