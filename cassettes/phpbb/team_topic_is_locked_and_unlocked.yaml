notes:
  began: 2026-12-25 13:21:57.384381+00:00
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
    answer: '5'
  - did: post | Theo | 5 | Who tonight?
    answer: '44'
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
      - Fri, 25 Dec 2026 13:22:04 GMT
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
        <input name="creation_time" type="hidden" value="1798204924"/>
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
    body: username=TapeBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798204924&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:06 GMT
      location:
      - https://board.example/index.php?sid=SECRET
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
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
      - Fri, 25 Dec 2026 13:22:07 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Mafia Test Board</title>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=5">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=5">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="#unread">First unread post</a> • 1 post
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p43">
        <div class="inner">
        <dl class="postprofile" id="profile43">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content43">
        <h3 class="first">
        <a class="first-unread" href="./viewtopic.php?p=43#p43">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=43#p43">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:22:03+00:00">2026-12-25T13:22:03+00:00</time>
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
    uri: https://board.example/mcp.php?f=2&t=5&start=0&quickmod=1&redirect=.%2Fviewtopic.php%3Ft%3D5&action=lock&sid=SECRET
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:08 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Mafia Test Board - Moderator Control Panel - Lock topic</title>
        </head>
        <body class="nojs notouch section-mcp ltr" id="phpbb">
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
        <form action="./mcp.php?action=lock&amp;f=2&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D5&amp;start=0&amp;t=5&amp;confirm_key=SECRET" id="confirm" method="post">
        <div class="panel">
        <div class="inner">
        <h2 class="message-title">Lock topic</h2>
        <p>Are you sure you want to lock this topic?</p>
        <fieldset class="submit-buttons">
        <input name="topic_id_list[0]" type="hidden" value="5"/>
        <input name="action" type="hidden" value="lock"/>
        <input name="redirect" type="hidden" value="./viewtopic.php?t=5"/>
        <input name="confirm_uid" type="hidden" value="83"/>
        <input name="sess" type="hidden" value="SECRET"/>
        <input name="sid" type="hidden" value="SECRET"/>
        <input class="button2" name="confirm" type="submit" value="Yes"/>
        <input class="button2" name="cancel" type="submit" value="No"/>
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
    uri: https://board.example/mcp.php?action=lock&f=2&quickmod=1&redirect=.%2Fviewtopic.php%3Ft%3D5&start=0&t=5&confirm_key=SECRET
    body: topic_id_list%5B0%5D=5&action=lock&redirect=.%2Fviewtopic.php%3Ft%3D5&confirm_uid=83&sess=SECRET&sid=SECRET&confirm=Yes
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:08 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Mafia Test Board - Moderator Control Panel - Information</title>
        </head>
        <body class="nojs notouch section-mcp ltr" id="phpbb">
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
        <div class="panel" id="message">
        <div class="inner">
        <h2 class="message-title">Information</h2>
        <p>The selected topic has been locked.<br/><br/><a href="./viewtopic.php?t=5">Return to the previous page</a></p>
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
      - Fri, 25 Dec 2026 13:22:09 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Mafia Test Board</title>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=5">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=5">
        <span>Locked</span> <i class="icon fa-lock fa-fw"></i>
        </a>
        <div class="pagination">
        1 post
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p43">
        <div class="inner">
        <dl class="postprofile" id="profile43">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content43">
        <h3 class="first">
        <a href="./viewtopic.php?p=43#p43">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=43#p43">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:22:03+00:00">2026-12-25T13:22:03+00:00</time>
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
        <li><a href="./mcp.php?f=2&amp;t=5&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D5&amp;action=unlock&amp;sid=SECRET">Unlock topic</a></li>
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
      - Fri, 25 Dec 2026 13:22:09 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Mafia Test Board</title>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=5">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=5">
        <span>Locked</span> <i class="icon fa-lock fa-fw"></i>
        </a>
        <div class="pagination">
        1 post
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p43">
        <div class="inner">
        <dl class="postprofile" id="profile43">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content43">
        <h3 class="first">
        <a href="./viewtopic.php?p=43#p43">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=43#p43">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:22:03+00:00">2026-12-25T13:22:03+00:00</time>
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
        <li><a href="./mcp.php?f=2&amp;t=5&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D5&amp;action=unlock&amp;sid=SECRET">Unlock topic</a></li>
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
      - Fri, 25 Dec 2026 13:22:10 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Mafia Test Board</title>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=5">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=5">
        <span>Locked</span> <i class="icon fa-lock fa-fw"></i>
        </a>
        <div class="pagination">
        1 post
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p43">
        <div class="inner">
        <dl class="postprofile" id="profile43">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content43">
        <h3 class="first">
        <a href="./viewtopic.php?p=43#p43">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=43#p43">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:22:03+00:00">2026-12-25T13:22:03+00:00</time>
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
        <li><a href="./mcp.php?f=2&amp;t=5&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D5&amp;action=unlock&amp;sid=SECRET">Unlock topic</a></li>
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
    uri: https://board.example/mcp.php?f=2&t=5&start=0&quickmod=1&redirect=.%2Fviewtopic.php%3Ft%3D5&action=unlock&sid=SECRET
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:10 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Mafia Test Board - Moderator Control Panel - Unlock topic</title>
        </head>
        <body class="nojs notouch section-mcp ltr" id="phpbb">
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
        <form action="./mcp.php?action=unlock&amp;f=2&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D5&amp;start=0&amp;t=5&amp;confirm_key=SECRET" id="confirm" method="post">
        <div class="panel">
        <div class="inner">
        <h2 class="message-title">Unlock topic</h2>
        <p>Are you sure you want to unlock this topic?</p>
        <fieldset class="submit-buttons">
        <input name="topic_id_list[0]" type="hidden" value="5"/>
        <input name="action" type="hidden" value="unlock"/>
        <input name="redirect" type="hidden" value="./viewtopic.php?t=5"/>
        <input name="confirm_uid" type="hidden" value="83"/>
        <input name="sess" type="hidden" value="SECRET"/>
        <input name="sid" type="hidden" value="SECRET"/>
        <input class="button2" name="confirm" type="submit" value="Yes"/>
        <input class="button2" name="cancel" type="submit" value="No"/>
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
    uri: https://board.example/mcp.php?action=unlock&f=2&quickmod=1&redirect=.%2Fviewtopic.php%3Ft%3D5&start=0&t=5&confirm_key=SECRET
    body: topic_id_list%5B0%5D=5&action=unlock&redirect=.%2Fviewtopic.php%3Ft%3D5&confirm_uid=83&sess=SECRET&sid=SECRET&confirm=Yes
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:22:11 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Mafia Test Board - Moderator Control Panel - Information</title>
        </head>
        <body class="nojs notouch section-mcp ltr" id="phpbb">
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
        <div class="panel" id="message">
        <div class="inner">
        <h2 class="message-title">Information</h2>
        <p>The selected topic has been unlocked.<br/><br/><a href="./viewtopic.php?t=5">Return to the previous page</a></p>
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
      - Fri, 25 Dec 2026 13:22:11 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Mafia Test Board</title>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=5">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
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
        <div class="post has-profile bg2 online" id="p43">
        <div class="inner">
        <dl class="postprofile" id="profile43">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content43">
        <h3 class="first">
        <a href="./viewtopic.php?p=43#p43">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=43#p43">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:22:03+00:00">2026-12-25T13:22:03+00:00</time>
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
