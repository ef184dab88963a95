notes:
  began: 2026-12-26 10:10:00.525761+00:00
  cast:
    url: https://board.example/
    section: '2'
    bot: TopicBot
    players:
    - Tess
    - Theo
    password: SECRET
    private_section: '90'
    plain: PlainBot
    newcomer: Novice
    hermit: Hermit
    banned: Banned
  crowd:
  - did: start | TopicBot | 2 | A game | Welcome
    answer: '3'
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
      - Sat, 26 Dec 2026 10:10:07 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - User Control Panel - Login</title>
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
        <input name="creation_time" type="hidden" value="1798279807"/>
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
    body: username=TopicBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798279807&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:10 GMT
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
      - Sat, 26 Dec 2026 10:10:11 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - Index page</title>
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
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <p class="right responsive-center time rightside">Last visit was: 2026-12-26T10:10:10+00:00</p>
        <p class="responsive-center time">It is currently 2026-12-26T10:10:10+00:00</p>
        <div class="action-bar compact">
        <a class="mark-read rightside" href="./index.php?hash=SECRET&amp;mark=forums&amp;mark_time=1798279810">Mark forums read</a>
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
      - Sat, 26 Dec 2026 10:10:11 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - Index page</title>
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
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <p class="right responsive-center time rightside">Last visit was: 2026-12-26T10:10:10+00:00</p>
        <p class="responsive-center time">It is currently 2026-12-26T10:10:11+00:00</p>
        <div class="action-bar compact">
        <a class="mark-read rightside" href="./index.php?hash=SECRET&amp;mark=forums&amp;mark_time=1798279811">Mark forums read</a>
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
      - Sat, 26 Dec 2026 10:10:12 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - Post a new topic</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <hr class="dashed"/>
        <div>Users that can <em>moderate</em> this topic: </div>
        <div><ul id="pt_mod_list">
        </ul></div>
        <div>
        <input class="inputbox autowidth" id="pt_mod" type="text"/> <input class="button2" type="button" value="Add Moderator"/>
        </div>
        <hr class="dashed"/>
        <dt><label for="autolock_time">Auto-lock topic at:</label></dt>
        <dd>
        <input autocomplete="off" class="inputbox autowidth" id="autolock_time" name="autolock_time" placeholder="Ex: 2015-09-30 15:30" size="32" type="text" value=""/>
        </dd>
        <dd>Valid format is: YYYY-MM-DD HH:MM (ex: 2015-09-30 15:30 will lock Sep 30 2015 at 3:30PM)</dd>
        <hr class="dashed"/>
        <div><label for="disable_bbcode"><input id="disable_bbcode" name="disable_bbcode" type="checkbox"/> Disable BBCode</label></div>
        <div><label for="disable_smilies"><input id="disable_smilies" name="disable_smilies" type="checkbox"/> Disable smilies</label></div>
        <div><label for="disable_magic_url"><input id="disable_magic_url" name="disable_magic_url" type="checkbox"/> Do not automatically parse URLs</label></div>
        <div><label for="attach_sig"><input checked="checked" id="attach_sig" name="attach_sig" type="checkbox"/> Attach a signature (signatures can be altered via the UCP)</label></div>
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798279812"/>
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
      - Sat, 26 Dec 2026 10:10:13 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Mini Normal Games - MafiaScum (local copy)</title>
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
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <a class="mark" href="./viewforum.php?hash=SECRET&amp;f=2&amp;mark=topics&amp;mark_time=1798279813">Mark topics read</a> • 2 topics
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
        <dd class="lastpost"><span>Last Post</span></dd>
        </dl>
        </li>
        </ul>
        <ul class="topiclist topics">
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=3">A game</a> <br/>
        <div class="responsive-show">
        Last Post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> « <a href="./viewtopic.php?p=5#p5"><time datetime="2026-12-26T10:10:07+00:00">2026-12-26T10:10:07+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> » <time datetime="2026-12-26T10:10:07+00:00">2026-12-26T10:10:07+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last Post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> <a href="./viewtopic.php?p=5#p5">
        </a>
        <br/><time datetime="2026-12-26T10:10:07+00:00">2026-12-26T10:10:07+00:00</time>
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
        Last Post by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> « <a href="./viewtopic.php?p=1#p1"><time datetime="2026-12-26T08:55:39+00:00">2026-12-26T08:55:39+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> » <time datetime="2026-12-26T08:55:39+00:00">2026-12-26T08:55:39+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last Post </dfn>by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> <a href="./viewtopic.php?p=1#p1">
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
    uri: https://board.example/viewforum.php?f=2&sk=t&sd=d&st=0&start=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:14 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Mini Normal Games - MafiaScum (local copy)</title>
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
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <a class="mark" href="./viewforum.php?hash=SECRET&amp;f=2&amp;mark=topics&amp;mark_time=1798279814">Mark topics read</a> • 2 topics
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
        <dd class="lastpost"><span>Last Post</span></dd>
        </dl>
        </li>
        </ul>
        <ul class="topiclist topics">
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=3">A game</a> <br/>
        <div class="responsive-show">
        Last Post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> « <a href="./viewtopic.php?p=5#p5"><time datetime="2026-12-26T10:10:07+00:00">2026-12-26T10:10:07+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> » <time datetime="2026-12-26T10:10:07+00:00">2026-12-26T10:10:07+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last Post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> <a href="./viewtopic.php?p=5#p5">
        </a>
        <br/><time datetime="2026-12-26T10:10:07+00:00">2026-12-26T10:10:07+00:00</time>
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
        Last Post by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> « <a href="./viewtopic.php?p=1#p1"><time datetime="2026-12-26T08:55:39+00:00">2026-12-26T08:55:39+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> » <time datetime="2026-12-26T08:55:39+00:00">2026-12-26T08:55:39+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last Post </dfn>by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> <a href="./viewtopic.php?p=1#p1">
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=3
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:14 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - MafiaScum (local copy)</title>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <div class="topic-title font-semibold text-xl mb-2"><a href="./viewtopic.php?t=3">A game</a></div>
        <div class="action-bar bar-top flex"><a class="card-sm relative flex" href="./posting.php?mode=reply&amp;t=3">
        <i class="iconify" data-icon="bi:reply"></i> <span class="max-md:hidden">Post Reply</span></a><div class="pagination flex justify-end gap-1"><div class="card-sm">Page <strong>1</strong> of <strong>1</strong></div></div></div>
        <div class="posts my-3 flex flex-col gap-y-3">
        <div class="post has-profile card p-6 relative flex gap-4" id="p5">
        <div class="postprofile max-md:!hidden max-w-44" id="profile5"><div>
        <div class="flex flex-col items-center"><div class="flex flex-col no-avatar"><div class="avatar-container"></div>
        <div class="profile-author flex items-center gap-2 mt-1"><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a></div>
        </div></div>
        <div class="text-sm mt-2 border-t"><div class="profile-posts"><span class="font-medium">Posts:</span> <a href="./search.php?author_id=60&amp;sr=posts">8</a></div></div>
        </div></div>
        <div class="postbody grow">
        <div id="post_content5">
        <div class="postprofile">
        <div class="zn-dropdown user_data_dropdown relative md:hidden"><div class="zn-dropdown-toggle author flex"><div class="min-w-0 flex-auto"><div class="profile-author text-sm font-semibold"><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a></div></div></div></div>
        <div class="max-md:mt-2 w-full flex post-header-row"><div class="post-title flex"><a href="./viewtopic.php?p=5#p5">A game</a></div>
        <div class="min-w-0"><p class="author text-xs text-secondary flex"><a class="unread" href="./viewtopic.php?p=5#p5"><i class="iconify" data-icon="ph:file"></i></a>
        <span>Post <a class="post-number-link" href="./viewtopic.php?p=5#p5"><span class="post-number-bolded font-semibold">#0</span></a> (<a class="iso-link" href="./viewtopic.php?p=5&amp;f=2&amp;t=3&amp;user_select%5B%5D=60#p5">ISO</a>)</span>
        <span class="opacity-40">•</span> <time class="tabular-nums" datetime="2026-12-26T10:10:07+00:00">2026-12-26T10:10:07+00:00</time></p><span class="hide postdetails"></span></div>
        <div class="flex post-actions"></div>
        </div></div>
        <div class="mt-2.5 pt-2.5 border-t"><div>
        <div class="content">Welcome</div>
        </div></div></div></div></div>
        </div>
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
      - Sat, 26 Dec 2026 10:10:15 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - User Control Panel - Edit global settings</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <dt><label for="user_style">My board style:</label></dt>
        <dd><select id="user_style" name="user_style"><option value="2">mafBase</option><option value="6">mafBlack</option><option selected="selected" value="3">mafScum</option><option value="5">mafSepia</option><option value="4">mafSilver</option><option value="1">prosilver</option></select></dd>
        </dl>
        <dl>
        <dt><label for="timezone">My timezone:</label></dt>
        <dd id="tz_select_date">
        </dd>
        <dd>
        <select class="autowidth tz_select timezone" id="timezone" name="tz">
        <optgroup label="UTC-11:00 - 25 Dec 2026, 23:10">
        </optgroup>
        <optgroup label="UTC-10:00 - 26 Dec 2026, 00:10">
        </optgroup>
        <optgroup label="UTC-09:30 - 26 Dec 2026, 00:40">
        </optgroup>
        <optgroup label="UTC-09:00 - 26 Dec 2026, 01:10">
        </optgroup>
        <optgroup label="UTC-08:00 - 26 Dec 2026, 02:10">
        </optgroup>
        <optgroup label="UTC-07:00 - 26 Dec 2026, 03:10">
        </optgroup>
        <optgroup label="UTC-06:00 - 26 Dec 2026, 04:10">
        </optgroup>
        <optgroup label="UTC-05:00 - 26 Dec 2026, 05:10">
        </optgroup>
        <optgroup label="UTC-04:00 - 26 Dec 2026, 06:10">
        </optgroup>
        <optgroup label="UTC-03:30 - 26 Dec 2026, 06:40">
        </optgroup>
        <optgroup label="UTC-03:00 - 26 Dec 2026, 07:10">
        </optgroup>
        <optgroup label="UTC-02:00 - 26 Dec 2026, 08:10">
        </optgroup>
        <optgroup label="UTC-01:00 - 26 Dec 2026, 09:10">
        </optgroup>
        <optgroup label="UTC+00:00 - 26 Dec 2026, 10:10">
        <option selected="selected" value="UTC">UTC</option>
        </optgroup>
        <optgroup label="UTC+01:00 - 26 Dec 2026, 11:10">
        </optgroup>
        <optgroup label="UTC+02:00 - 26 Dec 2026, 12:10">
        </optgroup>
        <optgroup label="UTC+03:00 - 26 Dec 2026, 13:10">
        </optgroup>
        <optgroup label="UTC+03:30 - 26 Dec 2026, 13:40">
        </optgroup>
        <optgroup label="UTC+04:00 - 26 Dec 2026, 14:10">
        </optgroup>
        <optgroup label="UTC+04:30 - 26 Dec 2026, 14:40">
        </optgroup>
        <optgroup label="UTC+05:00 - 26 Dec 2026, 15:10">
        </optgroup>
        <optgroup label="UTC+05:30 - 26 Dec 2026, 15:40">
        </optgroup>
        <optgroup label="UTC+05:45 - 26 Dec 2026, 15:55">
        </optgroup>
        <optgroup label="UTC+06:00 - 26 Dec 2026, 16:10">
        </optgroup>
        <optgroup label="UTC+06:30 - 26 Dec 2026, 16:40">
        </optgroup>
        <optgroup label="UTC+07:00 - 26 Dec 2026, 17:10">
        </optgroup>
        <optgroup label="UTC+08:00 - 26 Dec 2026, 18:10">
        </optgroup>
        <optgroup label="UTC+08:45 - 26 Dec 2026, 18:55">
        </optgroup>
        <optgroup label="UTC+09:00 - 26 Dec 2026, 19:10">
        </optgroup>
        <optgroup label="UTC+09:30 - 26 Dec 2026, 19:40">
        </optgroup>
        <optgroup label="UTC+10:00 - 26 Dec 2026, 20:10">
        </optgroup>
        <optgroup label="UTC+10:30 - 26 Dec 2026, 20:40">
        </optgroup>
        <optgroup label="UTC+11:00 - 26 Dec 2026, 21:10">
        </optgroup>
        <optgroup label="UTC+12:00 - 26 Dec 2026, 22:10">
        </optgroup>
        <optgroup label="UTC+13:00 - 26 Dec 2026, 23:10">
        </optgroup>
        <optgroup label="UTC+13:45 - 26 Dec 2026, 23:55">
        </optgroup>
        <optgroup label="UTC+14:00 - 27 Dec 2026, 00:10">
        </optgroup>
        </select>
        </dd>
        </dl>
        <dl>
        <dt><label for="dateformat">My date format:</label><br/><span>The syntax uses the same format as the PHP <a href="https://www.php.net/manual/datetime.format.php">date functions</a>.</span></dt>
        <dd>
        </dd>
        <dd id="custom_date"><input class="inputbox narrow" id="dateformat" maxlength="64" name="dateformat" type="text" value="c"/></dd>
        </dl>
        </fieldset>
        </div>
        </div>
        <fieldset class="submit-buttons">
        <input class="button1" name="submit" type="submit" value="Submit"/>
        <input name="creation_time" type="hidden" value="1798279815"/>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=3&style=2
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:17 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - MafiaScum (local copy)</title>
        <link href="./ext/mafiascum/privatetopics/styles/all/theme/css/quickmod.css?assets_version=6" media="screen" rel="stylesheet"/>
        </head>
        <body class="nojs notouch section-viewtopic ltr mafBase" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php?style=2"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php?style=2">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">
        <span>Profile</span>
        </a>
        </li>
        <li class="separator"></li>
        <li>
        <a href="./ucp.php?style=2&amp;mode=logout&amp;sid=SECRET">
        <span>Logout</span>
        </a>
        </li>
        </ul>
        </div>
        </div>
        </li>
        </ul>
        </div>
        </div> </div>
        <div class="page-body" id="page-body">
        <h2 class="topic-title"><a href="./viewtopic.php?style=2&amp;t=3">A game</a></h2>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=59">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?style=2&amp;mode=reply&amp;t=3">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        1 post
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p5">
        <div class="inner">
        <dl class="postprofile" id="profile5">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">TopicBot</a> </dt>
        <dt class="no-profile-rank no-avatar visible">
        <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">TopicBot</a> <div class="profile-pronoun-only">
        <div class="avatar-container">
        </div>
        </div></dt>
        <dt class="no-profile-rank no-avatar visible mobile-only">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">TopicBot</a> <div class="profile-pronoun-only">
        </div></dt>
        </dl>
        <div class="postbody">
        <div id="post_content5">
        <h3 class="first">
        <a href="./viewtopic.php?style=2&amp;p=5#p5">A game</a>
        </h3>
        <p class="author modified">
        <a class="unread" href="./viewtopic.php?style=2&amp;p=5#p5">
        </a>
        Post <a href="./viewtopic.php?style=2&amp;p=5#p5"><span class="post-number-bolded">#0</span></a> (<a href="./viewtopic.php?style=2&amp;p=5&amp;f=2&amp;t=3&amp;user_select%5B%5D=60#p5">ISO</a>) » 2026-12-26T10:10:07+00:00
        </p> <p class="author">
        <a class="unread" href="./viewtopic.php?style=2&amp;p=5#p5">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">TopicBot</a></strong> » </span><time datetime="2026-12-26T10:10:07+00:00">2026-12-26T10:10:07+00:00</time>
        </p>
        <div class="content">Welcome</div>
        </div>
        </div>
        </div>
        </div>
        <div id="activity_overview"><a href="/app.php/activity_overview/3?style=2">
        Activity Overview
        </a></div> <div><form action="./app.php/lock?style=2&amp;f=2&amp;t=3&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Fstyle%3D2%26f%3D2%26t%3D3&amp;sid=SECRET" method="post">
        <fieldset class="quickmod">
        <label for="quick-mod-select">Quick-mod tools:</label> <select id="quick-mod-select" name="action"><option value="lock">Lock topic</option></select> <input class="button2" type="submit" value="go"/>
        </fieldset>
        </form></div>
        </div>
        </div>
        <div class="copyright">
        Copyright ©  MafiaScum. All rights reserved.<br/>
        </div>
        <div>
        </div>
        </body>
        </html>
- request:
    method: GET
    uri: https://board.example/posting.php?mode=post&f=90
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:18 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - Post a new topic</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <h2 class="posting-title"><a href="./viewforum.php?f=90">Private Topics</a></h2>
        <form action="./posting.php?mode=post&amp;f=90" enctype="multipart/form-data" id="postform" method="post">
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
        <label>Change topic privacy to:</label>
        <label for="topic_privacy_public">
        <input id="topic_privacy_public" name="topic_privacy" type="radio" value="0"/>Public
        </label>
        <label for="topic_privacy_private">
        <input checked="" id="topic_privacy_private" name="topic_privacy" type="radio" value="1"/>Private
        </label>
        <hr class="dashed"/>
        <div>Users that can view this topic: </div>
        <div><ul id="pt_user_list">
        </ul></div>
        <div>
        <input class="inputbox autowidth" id="pt_user" type="text"/> <input class="button2" type="button" value="Add User"/>
        </div>
        <hr class="dashed"/>
        <div>Users that can <em>moderate</em> this topic: </div>
        <div><ul id="pt_mod_list">
        </ul></div>
        <div>
        <input class="inputbox autowidth" id="pt_mod" type="text"/> <input class="button2" type="button" value="Add Moderator"/>
        </div>
        <hr class="dashed"/>
        <dt><label for="autolock_time">Auto-lock topic at:</label></dt>
        <dd>
        <input autocomplete="off" class="inputbox autowidth" id="autolock_time" name="autolock_time" placeholder="Ex: 2015-09-30 15:30" size="32" type="text" value=""/>
        </dd>
        <dd>Valid format is: YYYY-MM-DD HH:MM (ex: 2015-09-30 15:30 will lock Sep 30 2015 at 3:30PM)</dd>
        <hr class="dashed"/>
        <div><label for="disable_bbcode"><input id="disable_bbcode" name="disable_bbcode" type="checkbox"/> Disable BBCode</label></div>
        <div><label for="disable_smilies"><input id="disable_smilies" name="disable_smilies" type="checkbox"/> Disable smilies</label></div>
        <div><label for="disable_magic_url"><input id="disable_magic_url" name="disable_magic_url" type="checkbox"/> Do not automatically parse URLs</label></div>
        <div><label for="attach_sig"><input checked="checked" id="attach_sig" name="attach_sig" type="checkbox"/> Attach a signature (signatures can be altered via the UCP)</label></div>
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798279818"/>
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
    uri: https://board.example/viewforum.php?f=90&sk=t&sd=d&st=0&start=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:18 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Private Topics - MafiaScum (local copy)</title>
        <link href="https://board.example/viewforum.php?f=90" rel="canonical"/>
        </head>
        <body class="nojs notouch section-viewforum ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <h2 class="forum-title"><a href="./viewforum.php?f=90">Private Topics</a></h2>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=post&amp;f=90">
        <span>New Topic</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./viewforum.php?hash=SECRET&amp;f=90&amp;mark=topics&amp;mark_time=1798279818">Mark topics read</a> • 1 topic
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
        <dd class="lastpost"><span>Last Post</span></dd>
        </dl>
        </li>
        </ul>
        <ul class="topiclist topics">
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=2">Chat</a> <br/>
        <div class="responsive-show">
        Last Post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> « <a href="./viewtopic.php?p=4#p4"><time datetime="2026-12-26T09:47:50+00:00">2026-12-26T09:47:50+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> » <time datetime="2026-12-26T09:47:15+00:00">2026-12-26T09:47:15+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">14 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last Post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> <a href="./viewtopic.php?p=4#p4">
        </a>
        <br/><time datetime="2026-12-26T09:47:50+00:00">2026-12-26T09:47:50+00:00</time>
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
    uri: https://board.example/viewforum.php?f=90&sk=t&sd=d&st=0&start=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:19 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Private Topics - MafiaScum (local copy)</title>
        <link href="https://board.example/viewforum.php?f=90" rel="canonical"/>
        </head>
        <body class="nojs notouch section-viewforum ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <h2 class="forum-title"><a href="./viewforum.php?f=90">Private Topics</a></h2>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=post&amp;f=90">
        <span>New Topic</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./viewforum.php?hash=SECRET&amp;f=90&amp;mark=topics&amp;mark_time=1798279819">Mark topics read</a> • 1 topic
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
        <dd class="lastpost"><span>Last Post</span></dd>
        </dl>
        </li>
        </ul>
        <ul class="topiclist topics">
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=2">Chat</a> <br/>
        <div class="responsive-show">
        Last Post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> « <a href="./viewtopic.php?p=4#p4"><time datetime="2026-12-26T09:47:50+00:00">2026-12-26T09:47:50+00:00</time></a>
        </div>
        <span class="responsive-show left-box">Replies: <strong>2</strong></span>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> » <time datetime="2026-12-26T09:47:15+00:00">2026-12-26T09:47:15+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">2 <dfn>Replies</dfn></dd>
        <dd class="views">14 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last Post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> <a href="./viewtopic.php?p=4#p4">
        </a>
        <br/><time datetime="2026-12-26T09:47:50+00:00">2026-12-26T09:47:50+00:00</time>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=2
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:20 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Chat - MafiaScum (local copy)</title>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <div class="topic-title font-semibold text-xl mb-2"><a href="./viewtopic.php?t=2">Chat</a></div>
        <div class="action-bar bar-top flex"><a class="card-sm relative flex" href="./posting.php?mode=reply&amp;t=2">
        <i class="iconify" data-icon="bi:reply"></i> <span class="max-md:hidden">Post Reply</span></a><div class="pagination flex justify-end gap-1"><div class="card-sm">Page <strong>1</strong> of <strong>1</strong></div></div></div>
        <div class="posts my-3 flex flex-col gap-y-3">
        <div class="post has-profile card p-6 relative flex gap-4" id="p2">
        <div class="postprofile max-md:!hidden max-w-44" id="profile2"><div>
        <div class="flex flex-col items-center"><div class="flex flex-col no-avatar"><div class="avatar-container"></div>
        <div class="profile-author flex items-center gap-2 mt-1"><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a></div>
        </div></div>
        <div class="text-sm mt-2 border-t"><div class="profile-posts"><span class="font-medium">Posts:</span> <a href="./search.php?author_id=60&amp;sr=posts">8</a></div></div>
        </div></div>
        <div class="postbody grow">
        <div id="post_content2">
        <div class="postprofile">
        <div class="zn-dropdown user_data_dropdown relative md:hidden"><div class="zn-dropdown-toggle author flex"><div class="min-w-0 flex-auto"><div class="profile-author text-sm font-semibold"><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a></div></div></div></div>
        <div class="max-md:mt-2 w-full flex post-header-row"><div class="post-title flex"><a href="./viewtopic.php?p=2#p2">Chat</a></div>
        <div class="min-w-0"><p class="author text-xs text-secondary flex"><a class="unread" href="./viewtopic.php?p=2#p2"><i class="iconify" data-icon="ph:file"></i></a>
        <span>Post <a class="post-number-link" href="./viewtopic.php?p=2#p2"><span class="post-number-bolded font-semibold">#0</span></a> (<a class="iso-link" href="./viewtopic.php?p=2&amp;f=90&amp;t=2&amp;user_select%5B%5D=60#p2">ISO</a>)</span>
        <span class="opacity-40">•</span> <time class="tabular-nums" datetime="2026-12-26T09:47:15+00:00">2026-12-26T09:47:15+00:00</time></p><span class="hide postdetails"></span></div>
        <div class="flex post-actions"></div>
        </div></div>
        <div class="mt-2.5 pt-2.5 border-t"><div>
        <div class="content">Welcome. ref P3VT8CHA</div>
        <div class="notice mt-3 bg-slate-50">
        <div class="flex gap-2 text-xs"><div class="leading-[0] mt-0.5"><i class="iconify" data-icon="lucide:info"></i></div><p class="leading-relaxed">Last edited by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> on 2026-12-26T09:48:20+00:00, edited 2 times in total.</p></div></div></div></div></div></div></div>
        <div class="post has-profile card p-6 relative flex gap-4" id="p3">
        <div class="postprofile max-md:!hidden max-w-44" id="profile3"><div>
        <div class="flex flex-col items-center"><div class="flex flex-col no-avatar"><div class="avatar-container"></div>
        <div class="profile-author flex items-center gap-2 mt-1"><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a></div>
        </div></div>
        <div class="text-sm mt-2 border-t"><div class="profile-posts"><span class="font-medium">Posts:</span> <a href="./search.php?author_id=61&amp;sr=posts">6</a></div></div>
        </div></div>
        <div class="postbody grow">
        <div id="post_content3">
        <div class="postprofile">
        <div class="zn-dropdown user_data_dropdown relative md:hidden"><div class="zn-dropdown-toggle author flex"><div class="min-w-0 flex-auto"><div class="profile-author text-sm font-semibold"><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=61">Tess</a></div></div></div></div>
        <div class="max-md:mt-2 w-full flex post-header-row"><div class="post-title flex"><a href="./viewtopic.php?p=3#p3">Re: Chat</a></div>
        <div class="min-w-0"><p class="author text-xs text-secondary flex"><a class="unread" href="./viewtopic.php?p=3#p3"><i class="iconify" data-icon="ph:file"></i></a>
        <span>Post <a class="post-number-link" href="./viewtopic.php?p=3#p3"><span class="post-number-bolded font-semibold">#1</span></a> (<a class="iso-link" href="./viewtopic.php?p=3&amp;f=90&amp;t=2&amp;user_select%5B%5D=61#p3">ISO</a>)</span>
        <span class="opacity-40">•</span> <time class="tabular-nums" datetime="2026-12-26T09:47:33+00:00">2026-12-26T09:47:33+00:00</time></p><span class="hide postdetails"></span></div>
        <div class="flex post-actions"></div>
        </div></div>
        <div class="mt-2.5 pt-2.5 border-t"><div>
        <div class="content">KILL Bob</div>
        </div></div></div></div></div>
        <div class="post has-profile card p-6 relative flex gap-4" id="p4">
        <div class="postprofile max-md:!hidden max-w-44" id="profile4"><div>
        <div class="flex flex-col items-center"><div class="flex flex-col no-avatar"><div class="avatar-container"></div>
        <div class="profile-author flex items-center gap-2 mt-1"><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a></div>
        </div></div>
        <div class="text-sm mt-2 border-t"><div class="profile-posts"><span class="font-medium">Posts:</span> <a href="./search.php?author_id=60&amp;sr=posts">8</a></div></div>
        </div></div>
        <div class="postbody grow">
        <div id="post_content4">
        <div class="postprofile">
        <div class="zn-dropdown user_data_dropdown relative md:hidden"><div class="zn-dropdown-toggle author flex"><div class="min-w-0 flex-auto"><div class="profile-author text-sm font-semibold"><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a></div></div></div></div>
        <div class="max-md:mt-2 w-full flex post-header-row"><div class="post-title flex"><a href="./viewtopic.php?p=4#p4">Re: Chat</a></div>
        <div class="min-w-0"><p class="author text-xs text-secondary flex"><a class="unread" href="./viewtopic.php?p=4#p4"><i class="iconify" data-icon="ph:file"></i></a>
        <span>Post <a class="post-number-link" href="./viewtopic.php?p=4#p4"><span class="post-number-bolded font-semibold">#2</span></a> (<a class="iso-link" href="./viewtopic.php?p=4&amp;f=90&amp;t=2&amp;user_select%5B%5D=60#p4">ISO</a>)</span>
        <span class="opacity-40">•</span> <time class="tabular-nums" datetime="2026-12-26T09:47:50+00:00">2026-12-26T09:47:50+00:00</time></p><span class="hide postdetails"></span></div>
        <div class="flex post-actions"></div>
        </div></div>
        <div class="mt-2.5 pt-2.5 border-t"><div>
        <div class="content">Dawn.</div>
        </div></div></div></div></div>
        </div>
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
      - Sat, 26 Dec 2026 10:10:21 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - User Control Panel - Edit global settings</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <dt><label for="user_style">My board style:</label></dt>
        <dd><select id="user_style" name="user_style"><option value="2">mafBase</option><option value="6">mafBlack</option><option selected="selected" value="3">mafScum</option><option value="5">mafSepia</option><option value="4">mafSilver</option><option value="1">prosilver</option></select></dd>
        </dl>
        <dl>
        <dt><label for="timezone">My timezone:</label></dt>
        <dd id="tz_select_date">
        </dd>
        <dd>
        <select class="autowidth tz_select timezone" id="timezone" name="tz">
        <optgroup label="UTC-11:00 - 25 Dec 2026, 23:10">
        </optgroup>
        <optgroup label="UTC-10:00 - 26 Dec 2026, 00:10">
        </optgroup>
        <optgroup label="UTC-09:30 - 26 Dec 2026, 00:40">
        </optgroup>
        <optgroup label="UTC-09:00 - 26 Dec 2026, 01:10">
        </optgroup>
        <optgroup label="UTC-08:00 - 26 Dec 2026, 02:10">
        </optgroup>
        <optgroup label="UTC-07:00 - 26 Dec 2026, 03:10">
        </optgroup>
        <optgroup label="UTC-06:00 - 26 Dec 2026, 04:10">
        </optgroup>
        <optgroup label="UTC-05:00 - 26 Dec 2026, 05:10">
        </optgroup>
        <optgroup label="UTC-04:00 - 26 Dec 2026, 06:10">
        </optgroup>
        <optgroup label="UTC-03:30 - 26 Dec 2026, 06:40">
        </optgroup>
        <optgroup label="UTC-03:00 - 26 Dec 2026, 07:10">
        </optgroup>
        <optgroup label="UTC-02:00 - 26 Dec 2026, 08:10">
        </optgroup>
        <optgroup label="UTC-01:00 - 26 Dec 2026, 09:10">
        </optgroup>
        <optgroup label="UTC+00:00 - 26 Dec 2026, 10:10">
        <option selected="selected" value="UTC">UTC</option>
        </optgroup>
        <optgroup label="UTC+01:00 - 26 Dec 2026, 11:10">
        </optgroup>
        <optgroup label="UTC+02:00 - 26 Dec 2026, 12:10">
        </optgroup>
        <optgroup label="UTC+03:00 - 26 Dec 2026, 13:10">
        </optgroup>
        <optgroup label="UTC+03:30 - 26 Dec 2026, 13:40">
        </optgroup>
        <optgroup label="UTC+04:00 - 26 Dec 2026, 14:10">
        </optgroup>
        <optgroup label="UTC+04:30 - 26 Dec 2026, 14:40">
        </optgroup>
        <optgroup label="UTC+05:00 - 26 Dec 2026, 15:10">
        </optgroup>
        <optgroup label="UTC+05:30 - 26 Dec 2026, 15:40">
        </optgroup>
        <optgroup label="UTC+05:45 - 26 Dec 2026, 15:55">
        </optgroup>
        <optgroup label="UTC+06:00 - 26 Dec 2026, 16:10">
        </optgroup>
        <optgroup label="UTC+06:30 - 26 Dec 2026, 16:40">
        </optgroup>
        <optgroup label="UTC+07:00 - 26 Dec 2026, 17:10">
        </optgroup>
        <optgroup label="UTC+08:00 - 26 Dec 2026, 18:10">
        </optgroup>
        <optgroup label="UTC+08:45 - 26 Dec 2026, 18:55">
        </optgroup>
        <optgroup label="UTC+09:00 - 26 Dec 2026, 19:10">
        </optgroup>
        <optgroup label="UTC+09:30 - 26 Dec 2026, 19:40">
        </optgroup>
        <optgroup label="UTC+10:00 - 26 Dec 2026, 20:10">
        </optgroup>
        <optgroup label="UTC+10:30 - 26 Dec 2026, 20:40">
        </optgroup>
        <optgroup label="UTC+11:00 - 26 Dec 2026, 21:10">
        </optgroup>
        <optgroup label="UTC+12:00 - 26 Dec 2026, 22:10">
        </optgroup>
        <optgroup label="UTC+13:00 - 26 Dec 2026, 23:10">
        </optgroup>
        <optgroup label="UTC+13:45 - 26 Dec 2026, 23:55">
        </optgroup>
        <optgroup label="UTC+14:00 - 27 Dec 2026, 00:10">
        </optgroup>
        </select>
        </dd>
        </dl>
        <dl>
        <dt><label for="dateformat">My date format:</label><br/><span>The syntax uses the same format as the PHP <a href="https://www.php.net/manual/datetime.format.php">date functions</a>.</span></dt>
        <dd>
        </dd>
        <dd id="custom_date"><input class="inputbox narrow" id="dateformat" maxlength="64" name="dateformat" type="text" value="c"/></dd>
        </dl>
        </fieldset>
        </div>
        </div>
        <fieldset class="submit-buttons">
        <input class="button1" name="submit" type="submit" value="Submit"/>
        <input name="creation_time" type="hidden" value="1798279821"/>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=2&style=2
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:23 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Chat - MafiaScum (local copy)</title>
        <link href="./ext/mafiascum/privatetopics/styles/all/theme/css/quickmod.css?assets_version=6" media="screen" rel="stylesheet"/>
        </head>
        <body class="nojs notouch section-viewtopic ltr mafBase" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php?style=2"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php?style=2">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">
        <span>Profile</span>
        </a>
        </li>
        <li class="separator"></li>
        <li>
        <a href="./ucp.php?style=2&amp;mode=logout&amp;sid=SECRET">
        <span>Logout</span>
        </a>
        </li>
        </ul>
        </div>
        </div>
        </li>
        </ul>
        </div>
        </div> </div>
        <div class="page-body" id="page-body">
        <h2 class="topic-title"><a href="./viewtopic.php?style=2&amp;t=2">Chat</a></h2>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?style=2&amp;mode=reply&amp;t=2">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p2">
        <div class="inner">
        <dl class="postprofile" id="profile2">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">TopicBot</a> </dt>
        <dt class="no-profile-rank no-avatar visible">
        <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">TopicBot</a> <div class="profile-pronoun-only">
        <div class="avatar-container">
        </div>
        </div></dt>
        <dt class="no-profile-rank no-avatar visible mobile-only">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">TopicBot</a> <div class="profile-pronoun-only">
        </div></dt>
        </dl>
        <div class="postbody">
        <div id="post_content2">
        <h3 class="first">
        <a href="./viewtopic.php?style=2&amp;p=2#p2">Chat</a>
        </h3>
        <p class="author modified">
        <a class="unread" href="./viewtopic.php?style=2&amp;p=2#p2">
        </a>
        Post <a href="./viewtopic.php?style=2&amp;p=2#p2"><span class="post-number-bolded">#0</span></a> (<a href="./viewtopic.php?style=2&amp;p=2&amp;f=90&amp;t=2&amp;user_select%5B%5D=60#p2">ISO</a>) » 2026-12-26T09:47:15+00:00
        </p> <p class="author">
        <a class="unread" href="./viewtopic.php?style=2&amp;p=2#p2">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">TopicBot</a></strong> » </span><time datetime="2026-12-26T09:47:15+00:00">2026-12-26T09:47:15+00:00</time>
        </p>
        <div class="content">Welcome. ref P3VT8CHA</div>
        <div class="notice">
        Last edited by <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">TopicBot</a> on 2026-12-26T09:48:20+00:00, edited 2 times in total.
        </div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1" id="p3">
        <div class="inner">
        <dl class="postprofile" id="profile3">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=61">Tess</a> </dt>
        <dt class="no-profile-rank no-avatar visible">
        <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=61">Tess</a> <div class="profile-pronoun-only">
        <div class="avatar-container">
        </div>
        </div></dt>
        <dt class="no-profile-rank no-avatar visible mobile-only">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=61">Tess</a> <div class="profile-pronoun-only">
        </div></dt>
        </dl>
        <div class="postbody">
        <div id="post_content3">
        <h3>
        <a href="./viewtopic.php?style=2&amp;p=3#p3">Re: Chat</a>
        </h3>
        <p class="author modified">
        <a class="unread" href="./viewtopic.php?style=2&amp;p=3#p3">
        </a>
        Post <a href="./viewtopic.php?style=2&amp;p=3#p3"><span class="post-number-bolded">#1</span></a> (<a href="./viewtopic.php?style=2&amp;p=3&amp;f=90&amp;t=2&amp;user_select%5B%5D=61#p3">ISO</a>) » 2026-12-26T09:47:33+00:00
        </p> <p class="author">
        <a class="unread" href="./viewtopic.php?style=2&amp;p=3#p3">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=61">Tess</a></strong> » </span><time datetime="2026-12-26T09:47:33+00:00">2026-12-26T09:47:33+00:00</time>
        </p>
        <div class="content">KILL Bob</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p4">
        <div class="inner">
        <dl class="postprofile" id="profile4">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">TopicBot</a> </dt>
        <dt class="no-profile-rank no-avatar visible">
        <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">TopicBot</a> <div class="profile-pronoun-only">
        <div class="avatar-container">
        </div>
        </div></dt>
        <dt class="no-profile-rank no-avatar visible mobile-only">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">TopicBot</a> <div class="profile-pronoun-only">
        </div></dt>
        </dl>
        <div class="postbody">
        <div id="post_content4">
        <h3>
        <a href="./viewtopic.php?style=2&amp;p=4#p4">Re: Chat</a>
        </h3>
        <p class="author modified">
        <a class="unread" href="./viewtopic.php?style=2&amp;p=4#p4">
        </a>
        Post <a href="./viewtopic.php?style=2&amp;p=4#p4"><span class="post-number-bolded">#2</span></a> (<a href="./viewtopic.php?style=2&amp;p=4&amp;f=90&amp;t=2&amp;user_select%5B%5D=60#p4">ISO</a>) » 2026-12-26T09:47:50+00:00
        </p> <p class="author">
        <a class="unread" href="./viewtopic.php?style=2&amp;p=4#p4">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?style=2&amp;mode=viewprofile&amp;u=60">TopicBot</a></strong> » </span><time datetime="2026-12-26T09:47:50+00:00">2026-12-26T09:47:50+00:00</time>
        </p>
        <div class="content">Dawn.</div>
        </div>
        </div>
        </div>
        </div>
        <div id="activity_overview"><a href="/app.php/activity_overview/2?style=2">
        Activity Overview
        </a></div> <div><form action="./app.php/lock?style=2&amp;f=90&amp;t=2&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Fstyle%3D2%26f%3D90%26t%3D2&amp;sid=SECRET" method="post">
        <fieldset class="quickmod">
        <label for="quick-mod-select">Quick-mod tools:</label> <select id="quick-mod-select" name="action"><option value="lock">Lock topic</option></select> <input class="button2" type="submit" value="go"/>
        </fieldset>
        </form></div>
        </div>
        </div>
        <div class="copyright">
        Copyright ©  MafiaScum. All rights reserved.<br/>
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
      - Sat, 26 Dec 2026 10:10:24 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Mini Normal Games - MafiaScum (local copy)</title>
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
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <a class="mark" href="./viewforum.php?hash=SECRET&amp;f=2&amp;mark=topics&amp;mark_time=1798279824">Mark topics read</a> • 2 topics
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
        <dd class="lastpost"><span>Last Post</span></dd>
        </dl>
        </li>
        </ul>
        <ul class="topiclist topics">
        <li class="row bg1">
        <dl class="row-item topic_read_mine">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./viewtopic.php?t=3">A game</a> <br/>
        <div class="responsive-show">
        Last Post by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> « <a href="./viewtopic.php?p=5#p5"><time datetime="2026-12-26T10:10:07+00:00">2026-12-26T10:10:07+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> » <time datetime="2026-12-26T10:10:07+00:00">2026-12-26T10:10:07+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">2 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last Post </dfn>by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> <a href="./viewtopic.php?p=5#p5">
        </a>
        <br/><time datetime="2026-12-26T10:10:07+00:00">2026-12-26T10:10:07+00:00</time>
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
        Last Post by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> « <a href="./viewtopic.php?p=1#p1"><time datetime="2026-12-26T08:55:39+00:00">2026-12-26T08:55:39+00:00</time></a>
        </div>
        <div class="topic-poster responsive-hide left-box">
        by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> » <time datetime="2026-12-26T08:55:39+00:00">2026-12-26T08:55:39+00:00</time>
        </div>
        </div>
        </dt>
        <dd class="posts">0 <dfn>Replies</dfn></dd>
        <dd class="views">0 <dfn>Views</dfn></dd>
        <dd class="lastpost">
        <span><dfn>Last Post </dfn>by <a class="username-coloured" href="./memberlist.php?mode=viewprofile&amp;u=2">admin</a> <a href="./viewtopic.php?p=1#p1">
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=3
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:25 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - MafiaScum (local copy)</title>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <div class="topic-title font-semibold text-xl mb-2"><a href="./viewtopic.php?t=3">A game</a></div>
        <div class="action-bar bar-top flex"><a class="card-sm relative flex" href="./posting.php?mode=reply&amp;t=3">
        <i class="iconify" data-icon="bi:reply"></i> <span class="max-md:hidden">Post Reply</span></a><div class="pagination flex justify-end gap-1"><div class="card-sm">Page <strong>1</strong> of <strong>1</strong></div></div></div>
        <div class="posts my-3 flex flex-col gap-y-3">
        <div class="post has-profile card p-6 relative flex gap-4" id="p5">
        <div class="postprofile max-md:!hidden max-w-44" id="profile5"><div>
        <div class="flex flex-col items-center"><div class="flex flex-col no-avatar"><div class="avatar-container"></div>
        <div class="profile-author flex items-center gap-2 mt-1"><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a></div>
        </div></div>
        <div class="text-sm mt-2 border-t"><div class="profile-posts"><span class="font-medium">Posts:</span> <a href="./search.php?author_id=60&amp;sr=posts">8</a></div></div>
        </div></div>
        <div class="postbody grow">
        <div id="post_content5">
        <div class="postprofile">
        <div class="zn-dropdown user_data_dropdown relative md:hidden"><div class="zn-dropdown-toggle author flex"><div class="min-w-0 flex-auto"><div class="profile-author text-sm font-semibold"><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a></div></div></div></div>
        <div class="max-md:mt-2 w-full flex post-header-row"><div class="post-title flex"><a href="./viewtopic.php?p=5#p5">A game</a></div>
        <div class="min-w-0"><p class="author text-xs text-secondary flex"><a class="unread" href="./viewtopic.php?p=5#p5"><i class="iconify" data-icon="ph:file"></i></a>
        <span>Post <a class="post-number-link" href="./viewtopic.php?p=5#p5"><span class="post-number-bolded font-semibold">#0</span></a> (<a class="iso-link" href="./viewtopic.php?p=5&amp;f=2&amp;t=3&amp;user_select%5B%5D=60#p5">ISO</a>)</span>
        <span class="opacity-40">•</span> <time class="tabular-nums" datetime="2026-12-26T10:10:07+00:00">2026-12-26T10:10:07+00:00</time></p><span class="hide postdetails"></span></div>
        <div class="flex post-actions"></div>
        </div></div>
        <div class="mt-2.5 pt-2.5 border-t"><div>
        <div class="content">Welcome</div>
        </div></div></div></div></div>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
- request:
    method: GET
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=3&start=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:26 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - MafiaScum (local copy)</title>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <div class="topic-title font-semibold text-xl mb-2"><a href="./viewtopic.php?t=3">A game</a></div>
        <div class="action-bar bar-top flex"><a class="card-sm relative flex" href="./posting.php?mode=reply&amp;t=3">
        <i class="iconify" data-icon="bi:reply"></i> <span class="max-md:hidden">Post Reply</span></a><div class="pagination flex justify-end gap-1"><div class="card-sm">Page <strong>1</strong> of <strong>1</strong></div></div></div>
        <div class="posts my-3 flex flex-col gap-y-3">
        <div class="post has-profile card p-6 relative flex gap-4" id="p5">
        <div class="postprofile max-md:!hidden max-w-44" id="profile5"><div>
        <div class="flex flex-col items-center"><div class="flex flex-col no-avatar"><div class="avatar-container"></div>
        <div class="profile-author flex items-center gap-2 mt-1"><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a></div>
        </div></div>
        <div class="text-sm mt-2 border-t"><div class="profile-posts"><span class="font-medium">Posts:</span> <a href="./search.php?author_id=60&amp;sr=posts">8</a></div></div>
        </div></div>
        <div class="postbody grow">
        <div id="post_content5">
        <div class="postprofile">
        <div class="zn-dropdown user_data_dropdown relative md:hidden"><div class="zn-dropdown-toggle author flex"><div class="min-w-0 flex-auto"><div class="profile-author text-sm font-semibold"><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a></div></div></div></div>
        <div class="max-md:mt-2 w-full flex post-header-row"><div class="post-title flex"><a href="./viewtopic.php?p=5#p5">A game</a></div>
        <div class="min-w-0"><p class="author text-xs text-secondary flex"><a class="unread" href="./viewtopic.php?p=5#p5"><i class="iconify" data-icon="ph:file"></i></a>
        <span>Post <a class="post-number-link" href="./viewtopic.php?p=5#p5"><span class="post-number-bolded font-semibold">#0</span></a> (<a class="iso-link" href="./viewtopic.php?p=5&amp;f=2&amp;t=3&amp;user_select%5B%5D=60#p5">ISO</a>)</span>
        <span class="opacity-40">•</span> <time class="tabular-nums" datetime="2026-12-26T10:10:07+00:00">2026-12-26T10:10:07+00:00</time></p><span class="hide postdetails"></span></div>
        <div class="flex post-actions"></div>
        </div></div>
        <div class="mt-2.5 pt-2.5 border-t"><div>
        <div class="content">Welcome</div>
        </div></div></div></div></div>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
- request:
    method: GET
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&p=5
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:27 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - MafiaScum (local copy)</title>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <div class="topic-title font-semibold text-xl mb-2"><a href="./viewtopic.php?t=3">A game</a></div>
        <div class="action-bar bar-top flex"><a class="card-sm relative flex" href="./posting.php?mode=reply&amp;t=3">
        <i class="iconify" data-icon="bi:reply"></i> <span class="max-md:hidden">Post Reply</span></a><div class="pagination flex justify-end gap-1"><div class="card-sm">Page <strong>1</strong> of <strong>1</strong></div></div></div>
        <div class="posts my-3 flex flex-col gap-y-3">
        <div class="post has-profile card p-6 relative flex gap-4" id="p5">
        <div class="postprofile max-md:!hidden max-w-44" id="profile5"><div>
        <div class="flex flex-col items-center"><div class="flex flex-col no-avatar"><div class="avatar-container"></div>
        <div class="profile-author flex items-center gap-2 mt-1"><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a></div>
        </div></div>
        <div class="text-sm mt-2 border-t"><div class="profile-posts"><span class="font-medium">Posts:</span> <a href="./search.php?author_id=60&amp;sr=posts">8</a></div></div>
        </div></div>
        <div class="postbody grow">
        <div id="post_content5">
        <div class="postprofile">
        <div class="zn-dropdown user_data_dropdown relative md:hidden"><div class="zn-dropdown-toggle author flex"><div class="min-w-0 flex-auto"><div class="profile-author text-sm font-semibold"><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a></div></div></div></div>
        <div class="max-md:mt-2 w-full flex post-header-row"><div class="post-title flex"><a href="./viewtopic.php?p=5#p5">A game</a></div>
        <div class="min-w-0"><p class="author text-xs text-secondary flex"><a class="unread" href="./viewtopic.php?p=5#p5"><i class="iconify" data-icon="ph:file"></i></a>
        <span>Post <a class="post-number-link" href="./viewtopic.php?p=5#p5"><span class="post-number-bolded font-semibold">#0</span></a> (<a class="iso-link" href="./viewtopic.php?p=5&amp;f=2&amp;t=3&amp;user_select%5B%5D=60#p5">ISO</a>)</span>
        <span class="opacity-40">•</span> <time class="tabular-nums" datetime="2026-12-26T10:10:07+00:00">2026-12-26T10:10:07+00:00</time></p><span class="hide postdetails"></span></div>
        <div class="flex post-actions"></div>
        </div></div>
        <div class="mt-2.5 pt-2.5 border-t"><div>
        <div class="content">Welcome</div>
        </div></div></div></div></div>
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
      - Sat, 26 Dec 2026 10:10:28 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - Post a new topic</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <hr class="dashed"/>
        <div>Users that can <em>moderate</em> this topic: </div>
        <div><ul id="pt_mod_list">
        </ul></div>
        <div>
        <input class="inputbox autowidth" id="pt_mod" type="text"/> <input class="button2" type="button" value="Add Moderator"/>
        </div>
        <hr class="dashed"/>
        <dt><label for="autolock_time">Auto-lock topic at:</label></dt>
        <dd>
        <input autocomplete="off" class="inputbox autowidth" id="autolock_time" name="autolock_time" placeholder="Ex: 2015-09-30 15:30" size="32" type="text" value=""/>
        </dd>
        <dd>Valid format is: YYYY-MM-DD HH:MM (ex: 2015-09-30 15:30 will lock Sep 30 2015 at 3:30PM)</dd>
        <hr class="dashed"/>
        <div><label for="disable_bbcode"><input id="disable_bbcode" name="disable_bbcode" type="checkbox"/> Disable BBCode</label></div>
        <div><label for="disable_smilies"><input id="disable_smilies" name="disable_smilies" type="checkbox"/> Disable smilies</label></div>
        <div><label for="disable_magic_url"><input id="disable_magic_url" name="disable_magic_url" type="checkbox"/> Do not automatically parse URLs</label></div>
        <div><label for="attach_sig"><input checked="checked" id="attach_sig" name="attach_sig" type="checkbox"/> Attach a signature (signatures can be altered via the UCP)</label></div>
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798279828"/>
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
    uri: https://board.example/posting.php?mode=post&f=2
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:29 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - Post a new topic</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <hr class="dashed"/>
        <div>Users that can <em>moderate</em> this topic: </div>
        <div><ul id="pt_mod_list">
        </ul></div>
        <div>
        <input class="inputbox autowidth" id="pt_mod" type="text"/> <input class="button2" type="button" value="Add Moderator"/>
        </div>
        <hr class="dashed"/>
        <dt><label for="autolock_time">Auto-lock topic at:</label></dt>
        <dd>
        <input autocomplete="off" class="inputbox autowidth" id="autolock_time" name="autolock_time" placeholder="Ex: 2015-09-30 15:30" size="32" type="text" value=""/>
        </dd>
        <dd>Valid format is: YYYY-MM-DD HH:MM (ex: 2015-09-30 15:30 will lock Sep 30 2015 at 3:30PM)</dd>
        <hr class="dashed"/>
        <div><label for="disable_bbcode"><input id="disable_bbcode" name="disable_bbcode" type="checkbox"/> Disable BBCode</label></div>
        <div><label for="disable_smilies"><input id="disable_smilies" name="disable_smilies" type="checkbox"/> Disable smilies</label></div>
        <div><label for="disable_magic_url"><input id="disable_magic_url" name="disable_magic_url" type="checkbox"/> Do not automatically parse URLs</label></div>
        <div><label for="attach_sig"><input checked="checked" id="attach_sig" name="attach_sig" type="checkbox"/> Attach a signature (signatures can be altered via the UCP)</label></div>
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798279829"/>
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
    body: icon=0&subject=Preview&addbbcode20=100&message=x+...xx&autolock_time=&show_panel=options-panel&creation_time=1798279829&form_token=SECRET&filecomment=&disable_smilies=on&disable_magic_url=on&preview=Preview
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:30 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - Post a new topic</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <textarea class="inputbox" cols="76" id="message" name="message" rows="15">x ...xx</textarea>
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
        <hr class="dashed"/>
        <div>Users that can <em>moderate</em> this topic: </div>
        <div><ul id="pt_mod_list">
        </ul></div>
        <div>
        <input class="inputbox autowidth" id="pt_mod" type="text"/> <input class="button2" type="button" value="Add Moderator"/>
        </div>
        <hr class="dashed"/>
        <dt><label for="autolock_time">Auto-lock topic at:</label></dt>
        <dd>
        <input autocomplete="off" class="inputbox autowidth" id="autolock_time" name="autolock_time" placeholder="Ex: 2015-09-30 15:30" size="32" type="text" value=""/>
        </dd>
        <dd>Valid format is: YYYY-MM-DD HH:MM (ex: 2015-09-30 15:30 will lock Sep 30 2015 at 3:30PM)</dd>
        <hr class="dashed"/>
        <div><label for="disable_bbcode"><input id="disable_bbcode" name="disable_bbcode" type="checkbox"/> Disable BBCode</label></div>
        <div><label for="disable_smilies"><input checked="checked" id="disable_smilies" name="disable_smilies" type="checkbox"/> Disable smilies</label></div>
        <div><label for="disable_magic_url"><input checked="checked" id="disable_magic_url" name="disable_magic_url" type="checkbox"/> Do not automatically parse URLs</label></div>
        <div><label for="attach_sig"><input id="attach_sig" name="attach_sig" type="checkbox"/> Attach a signature (signatures can be altered via the UCP)</label></div>
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798279830"/>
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
    body: icon=0&subject=Preview&addbbcode20=100&message=%5Bb%5Dx%5B%2Fb%5D%0A%5Bi%5Dx%5B%2Fi%5D%0A%5Bu%5Dx%5B%2Fu%5D%0A%5Bs%5Dx%5B%2Fs%5D%0A%5Bcolor%3Dred%5Dx%5B%2Fcolor%5D%0A%5Bsize%3D50%5Dx%5B%2Fsize%5D%0A%5Bquote%5Dx%5B%2Fquote%5D%0A%5Blist%5D%5B%2A%5Dx%5B%2Flist%5D%0A%5Bcode%5Dx%5B%2Fcode%5D%0A%5Barea%3Dx%5Dx%5B%2Farea%5D%0A%5Bspoiler%3Dx%5Dx%5B%2Fspoiler%5D%0A%5Bcountdown%5D2037-01-01+00%3A00%3A00+0.00%5B%2Fcountdown%5D%0A%5Bpost%3D%231%5Dx%5B%2Fpost%5D&autolock_time=&show_panel=options-panel&creation_time=1798279829&form_token=SECRET&filecomment=&disable_smilies=on&disable_magic_url=on&preview=Preview
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:32 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - Post a new topic</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <div class="post bg2" id="preview">
        <div class="inner">
        <div class="postbody">
        <h3>Preview: Preview</h3>
        <div class="content"><div>x</div><br/>
        <div>x</div><br/>
        <div>x</div><br/>
        <strike>x</strike><br/>
        <div>x</div><br/>
        <div>x</div>
        <blockquote class="uncited"><div>x</div></blockquote>
        <ul><li>x</li></ul>
        <div class="codebox"><p>Code: <a href="#">Select all</a></p><pre><code>x</code></pre></div><br/>
        <fieldset><legend>x</legend>x</fieldset><br/>
        <div><div class="quotetitle"><b>Spoiler: x</b> <input class="button2" type="button" value="Show"/></div><div class="quotecontent"><div>x</div></div></div><br/>
        <span class="countdown">3658 days, 13 hours, 49 minutes</span><br/>
        <a class="postlink post_tag" href="https://board.example/viewtopic.php?p=1#p1">x</a></div>
        </div>
        </div>
        </div>
        <hr/>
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
        <input class="button2" name="save" type="submit" value="Save draft"/>  <input class="button1" name="preview" type="submit" value="Preview"/>
        <input class="button1 default-submit-action" name="post" type="submit" value="Submit"/>
        </fieldset>
        </div>
        </div>
        <div class="panel bg3" id="options-panel">
        <div class="inner">
        <fieldset class="fields1">
        <hr class="dashed"/>
        <div>Users that can <em>moderate</em> this topic: </div>
        <div><ul id="pt_mod_list">
        </ul></div>
        <div>
        <input class="inputbox autowidth" id="pt_mod" type="text"/> <input class="button2" type="button" value="Add Moderator"/>
        </div>
        <hr class="dashed"/>
        <dt><label for="autolock_time">Auto-lock topic at:</label></dt>
        <dd>
        <input autocomplete="off" class="inputbox autowidth" id="autolock_time" name="autolock_time" placeholder="Ex: 2015-09-30 15:30" size="32" type="text" value=""/>
        </dd>
        <dd>Valid format is: YYYY-MM-DD HH:MM (ex: 2015-09-30 15:30 will lock Sep 30 2015 at 3:30PM)</dd>
        <hr class="dashed"/>
        <div><label for="disable_bbcode"><input id="disable_bbcode" name="disable_bbcode" type="checkbox"/> Disable BBCode</label></div>
        <div><label for="disable_smilies"><input checked="checked" id="disable_smilies" name="disable_smilies" type="checkbox"/> Disable smilies</label></div>
        <div><label for="disable_magic_url"><input checked="checked" id="disable_magic_url" name="disable_magic_url" type="checkbox"/> Do not automatically parse URLs</label></div>
        <div><label for="attach_sig"><input id="attach_sig" name="attach_sig" type="checkbox"/> Attach a signature (signatures can be altered via the UCP)</label></div>
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798279832"/>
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
    body: icon=0&subject=Preview&addbbcode20=100&message=%5Bsize%3D200%5Dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx%5B%2Fsize%5D&autolock_time=&show_panel=options-panel&creation_time=1798279829&form_token=SECRET&filecomment=&disable_smilies=on&disable_magic_url=on&preview=Preview
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:33 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - Post a new topic</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <div class="post bg2" id="preview">
        <div class="inner">
        <div class="postbody">
        <h3>Preview: Preview</h3>
        <div class="content"><div>xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx</div></div>
        </div>
        </div>
        </div>
        <hr/>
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
        <textarea class="inputbox" cols="76" id="message" name="message" rows="15">[size=200]xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx[/size]</textarea>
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
        <hr class="dashed"/>
        <div>Users that can <em>moderate</em> this topic: </div>
        <div><ul id="pt_mod_list">
        </ul></div>
        <div>
        <input class="inputbox autowidth" id="pt_mod" type="text"/> <input class="button2" type="button" value="Add Moderator"/>
        </div>
        <hr class="dashed"/>
        <dt><label for="autolock_time">Auto-lock topic at:</label></dt>
        <dd>
        <input autocomplete="off" class="inputbox autowidth" id="autolock_time" name="autolock_time" placeholder="Ex: 2015-09-30 15:30" size="32" type="text" value=""/>
        </dd>
        <dd>Valid format is: YYYY-MM-DD HH:MM (ex: 2015-09-30 15:30 will lock Sep 30 2015 at 3:30PM)</dd>
        <hr class="dashed"/>
        <div><label for="disable_bbcode"><input id="disable_bbcode" name="disable_bbcode" type="checkbox"/> Disable BBCode</label></div>
        <div><label for="disable_smilies"><input checked="checked" id="disable_smilies" name="disable_smilies" type="checkbox"/> Disable smilies</label></div>
        <div><label for="disable_magic_url"><input checked="checked" id="disable_magic_url" name="disable_magic_url" type="checkbox"/> Do not automatically parse URLs</label></div>
        <div><label for="attach_sig"><input id="attach_sig" name="attach_sig" type="checkbox"/> Attach a signature (signatures can be altered via the UCP)</label></div>
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798279833"/>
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
    body: icon=0&subject=Preview&addbbcode20=100&message=%5Burl%3Dhttps%3A%2F%2Fexample.org%5Dx%5B%2Furl%5D...&autolock_time=&show_panel=options-panel&creation_time=1798279829&form_token=SECRET&filecomment=&disable_smilies=on&disable_magic_url=on&preview=Preview
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:34 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - Post a new topic</title>
        </head>
        <body class="nojs notouch section-posting ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <p class="error">Your message contains too many URLs. The maximum number of URLs allowed is 5.</p>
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
        <textarea class="inputbox" cols="76" id="message" name="message" rows="15">[url=https://example.org]x[/url]...</textarea>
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
        <hr class="dashed"/>
        <div>Users that can <em>moderate</em> this topic: </div>
        <div><ul id="pt_mod_list">
        </ul></div>
        <div>
        <input class="inputbox autowidth" id="pt_mod" type="text"/> <input class="button2" type="button" value="Add Moderator"/>
        </div>
        <hr class="dashed"/>
        <dt><label for="autolock_time">Auto-lock topic at:</label></dt>
        <dd>
        <input autocomplete="off" class="inputbox autowidth" id="autolock_time" name="autolock_time" placeholder="Ex: 2015-09-30 15:30" size="32" type="text" value=""/>
        </dd>
        <dd>Valid format is: YYYY-MM-DD HH:MM (ex: 2015-09-30 15:30 will lock Sep 30 2015 at 3:30PM)</dd>
        <hr class="dashed"/>
        <div><label for="disable_bbcode"><input id="disable_bbcode" name="disable_bbcode" type="checkbox"/> Disable BBCode</label></div>
        <div><label for="disable_smilies"><input checked="checked" id="disable_smilies" name="disable_smilies" type="checkbox"/> Disable smilies</label></div>
        <div><label for="disable_magic_url"><input checked="checked" id="disable_magic_url" name="disable_magic_url" type="checkbox"/> Do not automatically parse URLs</label></div>
        <div><label for="attach_sig"><input id="attach_sig" name="attach_sig" type="checkbox"/> Attach a signature (signatures can be altered via the UCP)</label></div>
        </fieldset>
        <input name="show_panel" type="hidden" value="options-panel"/>
        <input name="creation_time" type="hidden" value="1798279834"/>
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
    uri: https://board.example/ucp.php?i=ucp_prefs&mode=personal
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:35 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - User Control Panel - Edit global settings</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <dt><label for="user_style">My board style:</label></dt>
        <dd><select id="user_style" name="user_style"><option value="2">mafBase</option><option value="6">mafBlack</option><option selected="selected" value="3">mafScum</option><option value="5">mafSepia</option><option value="4">mafSilver</option><option value="1">prosilver</option></select></dd>
        </dl>
        <dl>
        <dt><label for="timezone">My timezone:</label></dt>
        <dd id="tz_select_date">
        </dd>
        <dd>
        <select class="autowidth tz_select timezone" id="timezone" name="tz">
        <optgroup label="UTC-11:00 - 25 Dec 2026, 23:10">
        </optgroup>
        <optgroup label="UTC-10:00 - 26 Dec 2026, 00:10">
        </optgroup>
        <optgroup label="UTC-09:30 - 26 Dec 2026, 00:40">
        </optgroup>
        <optgroup label="UTC-09:00 - 26 Dec 2026, 01:10">
        </optgroup>
        <optgroup label="UTC-08:00 - 26 Dec 2026, 02:10">
        </optgroup>
        <optgroup label="UTC-07:00 - 26 Dec 2026, 03:10">
        </optgroup>
        <optgroup label="UTC-06:00 - 26 Dec 2026, 04:10">
        </optgroup>
        <optgroup label="UTC-05:00 - 26 Dec 2026, 05:10">
        </optgroup>
        <optgroup label="UTC-04:00 - 26 Dec 2026, 06:10">
        </optgroup>
        <optgroup label="UTC-03:30 - 26 Dec 2026, 06:40">
        </optgroup>
        <optgroup label="UTC-03:00 - 26 Dec 2026, 07:10">
        </optgroup>
        <optgroup label="UTC-02:00 - 26 Dec 2026, 08:10">
        </optgroup>
        <optgroup label="UTC-01:00 - 26 Dec 2026, 09:10">
        </optgroup>
        <optgroup label="UTC+00:00 - 26 Dec 2026, 10:10">
        <option selected="selected" value="UTC">UTC</option>
        </optgroup>
        <optgroup label="UTC+01:00 - 26 Dec 2026, 11:10">
        </optgroup>
        <optgroup label="UTC+02:00 - 26 Dec 2026, 12:10">
        </optgroup>
        <optgroup label="UTC+03:00 - 26 Dec 2026, 13:10">
        </optgroup>
        <optgroup label="UTC+03:30 - 26 Dec 2026, 13:40">
        </optgroup>
        <optgroup label="UTC+04:00 - 26 Dec 2026, 14:10">
        </optgroup>
        <optgroup label="UTC+04:30 - 26 Dec 2026, 14:40">
        </optgroup>
        <optgroup label="UTC+05:00 - 26 Dec 2026, 15:10">
        </optgroup>
        <optgroup label="UTC+05:30 - 26 Dec 2026, 15:40">
        </optgroup>
        <optgroup label="UTC+05:45 - 26 Dec 2026, 15:55">
        </optgroup>
        <optgroup label="UTC+06:00 - 26 Dec 2026, 16:10">
        </optgroup>
        <optgroup label="UTC+06:30 - 26 Dec 2026, 16:40">
        </optgroup>
        <optgroup label="UTC+07:00 - 26 Dec 2026, 17:10">
        </optgroup>
        <optgroup label="UTC+08:00 - 26 Dec 2026, 18:10">
        </optgroup>
        <optgroup label="UTC+08:45 - 26 Dec 2026, 18:55">
        </optgroup>
        <optgroup label="UTC+09:00 - 26 Dec 2026, 19:10">
        </optgroup>
        <optgroup label="UTC+09:30 - 26 Dec 2026, 19:40">
        </optgroup>
        <optgroup label="UTC+10:00 - 26 Dec 2026, 20:10">
        </optgroup>
        <optgroup label="UTC+10:30 - 26 Dec 2026, 20:40">
        </optgroup>
        <optgroup label="UTC+11:00 - 26 Dec 2026, 21:10">
        </optgroup>
        <optgroup label="UTC+12:00 - 26 Dec 2026, 22:10">
        </optgroup>
        <optgroup label="UTC+13:00 - 26 Dec 2026, 23:10">
        </optgroup>
        <optgroup label="UTC+13:45 - 26 Dec 2026, 23:55">
        </optgroup>
        <optgroup label="UTC+14:00 - 27 Dec 2026, 00:10">
        </optgroup>
        </select>
        </dd>
        </dl>
        <dl>
        <dt><label for="dateformat">My date format:</label><br/><span>The syntax uses the same format as the PHP <a href="https://www.php.net/manual/datetime.format.php">date functions</a>.</span></dt>
        <dd>
        </dd>
        <dd id="custom_date"><input class="inputbox narrow" id="dateformat" maxlength="64" name="dateformat" type="text" value="c"/></dd>
        </dl>
        </fieldset>
        </div>
        </div>
        <fieldset class="submit-buttons">
        <input class="button1" name="submit" type="submit" value="Submit"/>
        <input name="creation_time" type="hidden" value="1798279835"/>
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
      - Sat, 26 Dec 2026 10:10:36 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <div><input name="creation_time" type="hidden" value="1798279836"/>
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
      - Sat, 26 Dec 2026 10:10:37 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - User Control Panel - Rules, folders &amp; settings</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <input name="creation_time" type="hidden" value="1798279837"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=compose&u=60
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:38 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - User Control Panel - Compose message</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <button name="remove_u[60]" type="submit">
        </button>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> </li>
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
        <input name="address_list[u][60]" type="hidden" value="to"/>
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
        <div><input name="creation_time" type="hidden" value="1798279837"/>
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
    body: username_list=&icon=0&subject=Preview&addbbcode20=100&message=%5Bb%5DThis+is+only+a+preview.%5B%2Fb%5D&address_list%5Bu%5D%5B60%5D=to&status_switch=0&creation_time=1798279837&form_token=SECRET&disable_smilies=on&disable_magic_url=on&preview=Preview
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 10:10:39 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>MafiaScum (local copy) - User Control Panel - Compose message</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">TopicBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=60">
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
        <div class="content"><div>This is only a preview.</div></div>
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
        <button name="remove_u[60]" type="submit">
        </button>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">TopicBot</a> </li>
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
        <input name="address_list[u][60]" type="hidden" value="to"/>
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
        <div><input name="creation_time" type="hidden" value="1798279839"/>
        <input name="form_token" type="hidden" value="SECRET"/>
        </div>
        </form>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
