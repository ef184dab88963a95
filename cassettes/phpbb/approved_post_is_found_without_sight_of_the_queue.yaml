notes:
  began: 2026-12-25 13:01:49.709508+00:00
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
    answer: '19'
  - did: post | Novice | 19 | [b]VOTE Bob[/b]
    answer: null
  - did: post | Tess | 19 | Later
    answer: '52'
  - did: approve | TapeBot | 19 | Novice
    answer: '51'
  - did: delete | TapeBot | 19 | 51 | for_good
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
      - Fri, 25 Dec 2026 13:01:57 GMT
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
        <input name="creation_time" type="hidden" value="1798203717"/>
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
    body: username=PlainBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798203717&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Fri, 25 Dec 2026 13:01:59 GMT
      location:
      - https://board.example/index.php?sid=SECRET
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
- request:
    method: GET
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=19
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:01:59 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=19" rel="canonical"/>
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
        <a href="./memberlist.php?mode=viewprofile&amp;u=84">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=19">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=19">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="#unread">First unread post</a> • 2 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p50">
        <div class="inner">
        <dl class="postprofile" id="profile50">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content50">
        <h3 class="first">
        <a class="first-unread" href="./viewtopic.php?p=50#p50">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=50#p50">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:01:52+00:00">Fri Dec 25, 2026 1:01 pm</time>
        </p>
        <div class="content">Welcome</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p52">
        <div class="inner">
        <dl class="postprofile" id="profile52">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content52">
        <h3>
        <a href="./viewtopic.php?p=52#p52">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=52#p52">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:01:57+00:00">Fri Dec 25, 2026 1:01 pm</time>
        </p>
        <div class="content">Later</div>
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
    uri: https://board.example/memberlist.php?mode=team
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:01:59 GMT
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
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">PlainBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=84">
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=19&start=1
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:02:00 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Page 1 - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=19&amp;start=1" rel="canonical"/>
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
        <a href="./memberlist.php?mode=viewprofile&amp;u=84">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=19&amp;start=1">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=19">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p51">
        <div class="inner">
        <dl class="postprofile" id="profile51">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=81">Novice</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content51">
        <h3 class="first">
        <a href="./viewtopic.php?p=51#p51">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=51#p51">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=81">Novice</a></strong> » </span><time datetime="2026-12-25T13:01:55+00:00">Fri Dec 25, 2026 1:01 pm</time>
        </p>
        <div class="content"><strong class="text-strong">VOTE Bob</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p52">
        <div class="inner">
        <dl class="postprofile" id="profile52">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content52">
        <h3>
        <a href="./viewtopic.php?p=52#p52">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=52#p52">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:01:57+00:00">Fri Dec 25, 2026 1:01 pm</time>
        </p>
        <div class="content">Later</div>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=19
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:02:00 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=19" rel="canonical"/>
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
        <a href="./memberlist.php?mode=viewprofile&amp;u=84">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=19">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=19">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p50">
        <div class="inner">
        <dl class="postprofile" id="profile50">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content50">
        <h3 class="first">
        <a href="./viewtopic.php?p=50#p50">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=50#p50">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:01:52+00:00">Fri Dec 25, 2026 1:01 pm</time>
        </p>
        <div class="content">Welcome</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p51">
        <div class="inner">
        <dl class="postprofile" id="profile51">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=81">Novice</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content51">
        <h3>
        <a href="./viewtopic.php?p=51#p51">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=51#p51">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=81">Novice</a></strong> » </span><time datetime="2026-12-25T13:01:55+00:00">Fri Dec 25, 2026 1:01 pm</time>
        </p>
        <div class="content"><strong class="text-strong">VOTE Bob</strong></div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p52">
        <div class="inner">
        <dl class="postprofile" id="profile52">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content52">
        <h3>
        <a href="./viewtopic.php?p=52#p52">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=52#p52">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:01:57+00:00">Fri Dec 25, 2026 1:01 pm</time>
        </p>
        <div class="content">Later</div>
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
