notes:
  began: 2026-12-25 13:00:56.614807+00:00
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
    answer: '16'
  - did: post | Tess | 16 | Post 0
    answer: '28'
  - did: post | Theo | 16 | Post 1
    answer: '29'
  - did: post | Tess | 16 | Post 2
    answer: '30'
  - did: post | Theo | 16 | Post 3
    answer: '31'
  - did: post | Tess | 16 | Post 4
    answer: '32'
  - did: post | Theo | 16 | Post 5
    answer: '33'
  - did: post | Tess | 16 | Post 6
    answer: '34'
  - did: post | Theo | 16 | Post 7
    answer: '35'
  - did: post | Tess | 16 | Post 8
    answer: '36'
  - did: post | Theo | 16 | Post 9
    answer: '37'
  - did: post | Tess | 16 | Post 10
    answer: '38'
  - did: post | Theo | 16 | Post 11
    answer: '39'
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
      - Fri, 25 Dec 2026 13:01:15 GMT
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
        <input name="creation_time" type="hidden" value="1798203675"/>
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
    body: username=TapeBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798203675&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Fri, 25 Dec 2026 13:01:16 GMT
      location:
      - https://board.example/index.php?sid=SECRET
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
- request:
    method: GET
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=16
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:01:16 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=16" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=16">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=16">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./viewtopic.php?t=16&amp;view=unread#unread">First unread post</a> • 13 posts
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./viewtopic.php?t=16&amp;start=10">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./viewtopic.php?t=16&amp;start=10" rel="next"></a></li>
        </ul>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p27">
        <div class="inner">
        <dl class="postprofile" id="profile27">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content27">
        <h3 class="first">
        <a href="./viewtopic.php?p=27#p27">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=27#p27">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:00:59+00:00">2026-12-25T13:00:59+00:00</time>
        </p>
        <div class="content">Welcome</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p28">
        <div class="inner">
        <dl class="postprofile" id="profile28">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content28">
        <h3>
        <a class="first-unread" href="./viewtopic.php?p=28#p28">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=28#p28">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:01:01+00:00">2026-12-25T13:01:01+00:00</time>
        </p>
        <div class="content">Post 0</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p29">
        <div class="inner">
        <dl class="postprofile" id="profile29">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content29">
        <h3>
        <a href="./viewtopic.php?p=29#p29">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=29#p29">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:01:04+00:00">2026-12-25T13:01:04+00:00</time>
        </p>
        <div class="content">Post 1</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p30">
        <div class="inner">
        <dl class="postprofile" id="profile30">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content30">
        <h3>
        <a href="./viewtopic.php?p=30#p30">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=30#p30">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:01:05+00:00">2026-12-25T13:01:05+00:00</time>
        </p>
        <div class="content">Post 2</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p31">
        <div class="inner">
        <dl class="postprofile" id="profile31">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content31">
        <h3>
        <a href="./viewtopic.php?p=31#p31">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=31#p31">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:01:06+00:00">2026-12-25T13:01:06+00:00</time>
        </p>
        <div class="content">Post 3</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p32">
        <div class="inner">
        <dl class="postprofile" id="profile32">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content32">
        <h3>
        <a href="./viewtopic.php?p=32#p32">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=32#p32">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:01:07+00:00">2026-12-25T13:01:07+00:00</time>
        </p>
        <div class="content">Post 4</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p33">
        <div class="inner">
        <dl class="postprofile" id="profile33">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content33">
        <h3>
        <a href="./viewtopic.php?p=33#p33">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=33#p33">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:01:08+00:00">2026-12-25T13:01:08+00:00</time>
        </p>
        <div class="content">Post 5</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p34">
        <div class="inner">
        <dl class="postprofile" id="profile34">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content34">
        <h3>
        <a href="./viewtopic.php?p=34#p34">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=34#p34">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:01:09+00:00">2026-12-25T13:01:09+00:00</time>
        </p>
        <div class="content">Post 6</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p35">
        <div class="inner">
        <dl class="postprofile" id="profile35">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content35">
        <h3>
        <a href="./viewtopic.php?p=35#p35">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=35#p35">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:01:10+00:00">2026-12-25T13:01:10+00:00</time>
        </p>
        <div class="content">Post 7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p36">
        <div class="inner">
        <dl class="postprofile" id="profile36">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content36">
        <h3>
        <a href="./viewtopic.php?p=36#p36">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=36#p36">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:01:11+00:00">2026-12-25T13:01:11+00:00</time>
        </p>
        <div class="content">Post 8</div>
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
        <li><a href="./mcp.php?f=2&amp;t=16&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D16&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=16&start=9
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:01:17 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) A game - Page 1 - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=16&amp;start=9" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=16&amp;start=9">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=16">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./viewtopic.php?t=16&amp;view=unread#unread">First unread post</a> • 13 posts
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./viewtopic.php?t=16&amp;start=10">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./viewtopic.php?t=16&amp;start=10" rel="next"></a></li>
        </ul>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p36">
        <div class="inner">
        <dl class="postprofile" id="profile36">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content36">
        <h3 class="first">
        <a href="./viewtopic.php?p=36#p36">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=36#p36">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:01:11+00:00">2026-12-25T13:01:11+00:00</time>
        </p>
        <div class="content">Post 8</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p37">
        <div class="inner">
        <dl class="postprofile" id="profile37">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content37">
        <h3>
        <a class="first-unread" href="./viewtopic.php?p=37#p37">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=37#p37">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:01:13+00:00">2026-12-25T13:01:13+00:00</time>
        </p>
        <div class="content">Post 9</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p38">
        <div class="inner">
        <dl class="postprofile" id="profile38">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content38">
        <h3>
        <a href="./viewtopic.php?p=38#p38">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=38#p38">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:01:14+00:00">2026-12-25T13:01:14+00:00</time>
        </p>
        <div class="content">Post 10</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p39">
        <div class="inner">
        <dl class="postprofile" id="profile39">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content39">
        <h3>
        <a href="./viewtopic.php?p=39#p39">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=39#p39">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:01:15+00:00">2026-12-25T13:01:15+00:00</time>
        </p>
        <div class="content">Post 11</div>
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
        <li><a href="./mcp.php?f=2&amp;t=16&amp;start=9&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D16%26start%3D9&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=16&start=12
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:01:17 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) A game - Page 2 - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=16&amp;start=12" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=16&amp;start=12">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=16">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        13 posts
        <ul>
        <li class="arrow previous"><a class="button button-icon-only" href="./viewtopic.php?t=16" rel="prev"></a></li>
        <li><a class="button" href="./viewtopic.php?t=16">1</a></li>
        <li class="active"><span>2</span></li>
        </ul>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p39">
        <div class="inner">
        <dl class="postprofile" id="profile39">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content39">
        <h3 class="first">
        <a href="./viewtopic.php?p=39#p39">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=39#p39">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:01:15+00:00">2026-12-25T13:01:15+00:00</time>
        </p>
        <div class="content">Post 11</div>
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
        <li><a href="./mcp.php?f=2&amp;t=16&amp;start=12&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D16%26start%3D12&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
      - Fri, 25 Dec 2026 13:01:18 GMT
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=16&start=12
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:01:22 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) A game - Page 2 - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=16&amp;start=12" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=16&amp;start=12">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=16">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        13 posts
        <ul>
        <li class="arrow previous"><a class="button button-icon-only" href="./viewtopic.php?t=16" rel="prev"></a></li>
        <li><a class="button" href="./viewtopic.php?t=16">1</a></li>
        <li class="active"><span>2</span></li>
        </ul>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p39">
        <div class="inner">
        <dl class="postprofile" id="profile39">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content39">
        <h3 class="first">
        <a href="./viewtopic.php?p=39#p39">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=39#p39">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a></strong> » </span><time datetime="2026-12-25T13:01:15+00:00">2026-12-25T13:01:15+00:00</time>
        </p>
        <div class="content">Post 11</div>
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
        <li><a href="./mcp.php?f=2&amp;t=16&amp;start=12&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D16%26start%3D12&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
