notes:
  began: 2026-12-25 13:01:22.659066+00:00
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
  - did: start | TapeBot | 2 | A game | Welcome
    answer: '17'
  - did: post | Tess | 17 | Post 0
    answer: '41'
  - did: post | Tess | 17 | Post 1
    answer: '42'
  - did: post | Tess | 17 | Post 2
    answer: '43'
  - did: delete | TapeBot | 17 | 42 | for_good
    answer: null
  - did: delete | TapeBot | 17 | 43 | for_good
    answer: null
  - did: post | Theo | 17 | Vote 0
    answer: '44'
  - did: post | Theo | 17 | Vote 1
    answer: '45'
  - did: post | Theo | 17 | Vote 2
    answer: '46'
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
      - Fri, 25 Dec 2026 13:01:30 GMT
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
        <input name="creation_time" type="hidden" value="1798203690"/>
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
    body: username=TapeBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798203690&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Fri, 25 Dec 2026 13:01:31 GMT
      location:
      - https://board.example/index.php?sid=SECRET
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
- request:
    method: GET
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=17
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:01:31 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=17" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=17">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=17">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="#unread">First unread post</a> • 4 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p40">
        <div class="inner">
        <dl class="postprofile" id="profile40">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content40">
        <h3 class="first">
        <a href="./viewtopic.php?p=40#p40">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=40#p40">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:01:25+00:00">2026-12-25T13:01:25+00:00</time>
        </p>
        <div class="content">Welcome</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p41">
        <div class="inner">
        <dl class="postprofile" id="profile41">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content41">
        <h3>
        <a class="first-unread" href="./viewtopic.php?p=41#p41">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=41#p41">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:01:27+00:00">2026-12-25T13:01:27+00:00</time>
        </p>
        <div class="content">Post 0</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p42">
        <div class="inner">
        <dl class="postprofile" id="profile42">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content42">
        <h3>
        <a href="./viewtopic.php?p=42#p42">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=42#p42">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:01:29+00:00">2026-12-25T13:01:29+00:00</time>
        </p>
        <div class="content">Post 1</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p43">
        <div class="inner">
        <dl class="postprofile" id="profile43">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content43">
        <h3>
        <a href="./viewtopic.php?p=43#p43">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=43#p43">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:01:30+00:00">2026-12-25T13:01:30+00:00</time>
        </p>
        <div class="content">Post 2</div>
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
        <li><a href="./mcp.php?f=2&amp;t=17&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D17&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
      - Fri, 25 Dec 2026 13:01:32 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - The team</title>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=17&start=3
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:01:37 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) A game - Page 1 - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=17&amp;start=3" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=17&amp;start=3">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=17">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="#unread">First unread post</a> • 5 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p45">
        <div class="inner">
        <dl class="postprofile" id="profile45">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content45">
        <h3 class="first">
        <a class="first-unread" href="./viewtopic.php?p=45#p45">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=45#p45">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:01:36+00:00">2026-12-25T13:01:36+00:00</time>
        </p>
        <div class="content">Vote 1</div>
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
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content46">
        <h3>
        <a href="./viewtopic.php?p=46#p46">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=46#p46">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:01:37+00:00">2026-12-25T13:01:37+00:00</time>
        </p>
        <div class="content">Vote 2</div>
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
        <li><a href="./mcp.php?f=2&amp;t=17&amp;start=3&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D17%26start%3D3&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=17
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:01:37 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=17" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=17">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=17">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        5 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p40">
        <div class="inner">
        <dl class="postprofile" id="profile40">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content40">
        <h3 class="first">
        <a href="./viewtopic.php?p=40#p40">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=40#p40">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:01:25+00:00">2026-12-25T13:01:25+00:00</time>
        </p>
        <div class="content">Welcome</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p41">
        <div class="inner">
        <dl class="postprofile" id="profile41">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content41">
        <h3>
        <a href="./viewtopic.php?p=41#p41">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=41#p41">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:01:27+00:00">2026-12-25T13:01:27+00:00</time>
        </p>
        <div class="content">Post 0</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p44">
        <div class="inner">
        <dl class="postprofile" id="profile44">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content44">
        <h3>
        <a href="./viewtopic.php?p=44#p44">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=44#p44">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:01:35+00:00">2026-12-25T13:01:35+00:00</time>
        </p>
        <div class="content">Vote 0</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p45">
        <div class="inner">
        <dl class="postprofile" id="profile45">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content45">
        <h3>
        <a href="./viewtopic.php?p=45#p45">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=45#p45">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:01:36+00:00">2026-12-25T13:01:36+00:00</time>
        </p>
        <div class="content">Vote 1</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p46">
        <div class="inner">
        <dl class="postprofile" id="profile46">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content46">
        <h3>
        <a href="./viewtopic.php?p=46#p46">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=46#p46">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:01:37+00:00">2026-12-25T13:01:37+00:00</time>
        </p>
        <div class="content">Vote 2</div>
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
        <li><a href="./mcp.php?f=2&amp;t=17&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D17&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
