notes:
  began: 2026-12-25 13:02:29.109080+00:00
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
    answer: '22'
  - did: |-
      post | TapeBot | 22 | Dusk
      ref K7K7K7K7
    answer: '61'
  - did: post | Tess | 22 | ref K7K7K7K7
    answer: '62'
  - did: post | Tess | 22 | ref K7K7K7K7
    answer: '63'
  - did: post | Tess | 22 | ref K7K7K7K7
    answer: '64'
  - did: post | Tess | 22 | ref K7K7K7K7
    answer: '65'
  - did: post | Tess | 22 | ref K7K7K7K7
    answer: '66'
  - did: post | Tess | 22 | ref K7K7K7K7
    answer: '67'
  - did: post | Tess | 22 | ref K7K7K7K7
    answer: '68'
  - did: post | Tess | 22 | ref K7K7K7K7
    answer: '69'
  - did: post | Tess | 22 | ref K7K7K7K7
    answer: '70'
  - did: post | Tess | 22 | ref K7K7K7K7
    answer: '71'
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
      - Fri, 25 Dec 2026 13:02:45 GMT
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
        <input name="creation_time" type="hidden" value="1798203765"/>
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
    body: username=TapeBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798203765&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Fri, 25 Dec 2026 13:02:46 GMT
      location:
      - https://board.example/index.php?sid=SECRET
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
- request:
    method: GET
    uri: https://board.example/viewtopic.php?sk=t&sd=d&st=0&t=22&start=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:02:47 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=22" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=22&amp;sd=d">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=22">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./viewtopic.php?t=22&amp;view=unread#unread">First unread post</a> • 12 posts
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./viewtopic.php?t=22&amp;sd=d&amp;start=10">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./viewtopic.php?t=22&amp;sd=d&amp;start=10" rel="next"></a></li>
        </ul>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p71">
        <div class="inner">
        <dl class="postprofile" id="profile71">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content71">
        <h3 class="first">
        <a class="first-unread" href="./viewtopic.php?p=71#p71">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=71#p71">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:45+00:00">2026-12-25T13:02:45+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p70">
        <div class="inner">
        <dl class="postprofile" id="profile70">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content70">
        <h3>
        <a href="./viewtopic.php?p=70#p70">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=70#p70">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:44+00:00">2026-12-25T13:02:44+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p69">
        <div class="inner">
        <dl class="postprofile" id="profile69">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content69">
        <h3>
        <a href="./viewtopic.php?p=69#p69">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=69#p69">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:43+00:00">2026-12-25T13:02:43+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p68">
        <div class="inner">
        <dl class="postprofile" id="profile68">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content68">
        <h3>
        <a href="./viewtopic.php?p=68#p68">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=68#p68">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:42+00:00">2026-12-25T13:02:42+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p67">
        <div class="inner">
        <dl class="postprofile" id="profile67">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content67">
        <h3>
        <a href="./viewtopic.php?p=67#p67">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=67#p67">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:40+00:00">2026-12-25T13:02:40+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p66">
        <div class="inner">
        <dl class="postprofile" id="profile66">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content66">
        <h3>
        <a href="./viewtopic.php?p=66#p66">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=66#p66">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:39+00:00">2026-12-25T13:02:39+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p65">
        <div class="inner">
        <dl class="postprofile" id="profile65">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content65">
        <h3>
        <a href="./viewtopic.php?p=65#p65">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=65#p65">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:38+00:00">2026-12-25T13:02:38+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p64">
        <div class="inner">
        <dl class="postprofile" id="profile64">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content64">
        <h3>
        <a href="./viewtopic.php?p=64#p64">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=64#p64">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:37+00:00">2026-12-25T13:02:37+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost online" id="p63">
        <div class="inner">
        <dl class="postprofile" id="profile63">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content63">
        <h3>
        <a href="./viewtopic.php?p=63#p63">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=63#p63">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:36+00:00">2026-12-25T13:02:36+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost online" id="p62">
        <div class="inner">
        <dl class="postprofile" id="profile62">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content62">
        <h3>
        <a href="./viewtopic.php?p=62#p62">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=62#p62">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:35+00:00">2026-12-25T13:02:35+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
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
        <li><a href="./mcp.php?f=2&amp;t=22&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D22%26sd%3Dd&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=d&st=0&t=22&start=9
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:02:47 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) A game - Page 1 - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=22&amp;start=9" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=22&amp;start=9&amp;sd=d">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=22">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        12 posts
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./viewtopic.php?t=22&amp;sd=d&amp;start=10">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./viewtopic.php?t=22&amp;sd=d&amp;start=10" rel="next"></a></li>
        </ul>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p62">
        <div class="inner">
        <dl class="postprofile" id="profile62">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content62">
        <h3 class="first">
        <a href="./viewtopic.php?p=62#p62">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=62#p62">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:35+00:00">2026-12-25T13:02:35+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p61">
        <div class="inner">
        <dl class="postprofile" id="profile61">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content61">
        <h3>
        <a href="./viewtopic.php?p=61#p61">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=61#p61">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:02:32+00:00">2026-12-25T13:02:32+00:00</time>
        </p>
        <div class="content">Dusk<br/>
        ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p60">
        <div class="inner">
        <dl class="postprofile" id="profile60">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content60">
        <h3>
        <a href="./viewtopic.php?p=60#p60">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=60#p60">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:02:31+00:00">2026-12-25T13:02:31+00:00</time>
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
        <li><a href="./mcp.php?f=2&amp;t=22&amp;start=9&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D22%26start%3D9%26sd%3Dd&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=d&st=0&t=22&start=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:02:48 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=22" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=22&amp;sd=d">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=22">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        12 posts
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./viewtopic.php?t=22&amp;sd=d&amp;start=10">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./viewtopic.php?t=22&amp;sd=d&amp;start=10" rel="next"></a></li>
        </ul>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p71">
        <div class="inner">
        <dl class="postprofile" id="profile71">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content71">
        <h3 class="first">
        <a href="./viewtopic.php?p=71#p71">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=71#p71">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:45+00:00">2026-12-25T13:02:45+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p70">
        <div class="inner">
        <dl class="postprofile" id="profile70">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content70">
        <h3>
        <a href="./viewtopic.php?p=70#p70">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=70#p70">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:44+00:00">2026-12-25T13:02:44+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p69">
        <div class="inner">
        <dl class="postprofile" id="profile69">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content69">
        <h3>
        <a href="./viewtopic.php?p=69#p69">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=69#p69">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:43+00:00">2026-12-25T13:02:43+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p68">
        <div class="inner">
        <dl class="postprofile" id="profile68">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content68">
        <h3>
        <a href="./viewtopic.php?p=68#p68">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=68#p68">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:42+00:00">2026-12-25T13:02:42+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p67">
        <div class="inner">
        <dl class="postprofile" id="profile67">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content67">
        <h3>
        <a href="./viewtopic.php?p=67#p67">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=67#p67">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:40+00:00">2026-12-25T13:02:40+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p66">
        <div class="inner">
        <dl class="postprofile" id="profile66">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content66">
        <h3>
        <a href="./viewtopic.php?p=66#p66">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=66#p66">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:39+00:00">2026-12-25T13:02:39+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p65">
        <div class="inner">
        <dl class="postprofile" id="profile65">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content65">
        <h3>
        <a href="./viewtopic.php?p=65#p65">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=65#p65">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:38+00:00">2026-12-25T13:02:38+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p64">
        <div class="inner">
        <dl class="postprofile" id="profile64">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content64">
        <h3>
        <a href="./viewtopic.php?p=64#p64">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=64#p64">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:37+00:00">2026-12-25T13:02:37+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p63">
        <div class="inner">
        <dl class="postprofile" id="profile63">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content63">
        <h3>
        <a href="./viewtopic.php?p=63#p63">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=63#p63">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:36+00:00">2026-12-25T13:02:36+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p62">
        <div class="inner">
        <dl class="postprofile" id="profile62">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content62">
        <h3>
        <a href="./viewtopic.php?p=62#p62">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=62#p62">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:35+00:00">2026-12-25T13:02:35+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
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
        <li><a href="./mcp.php?f=2&amp;t=22&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D22%26sd%3Dd&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=d&st=0&t=22&start=9
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:02:48 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) A game - Page 1 - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=22&amp;start=9" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=22&amp;start=9&amp;sd=d">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=22">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        12 posts
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./viewtopic.php?t=22&amp;sd=d&amp;start=10">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./viewtopic.php?t=22&amp;sd=d&amp;start=10" rel="next"></a></li>
        </ul>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p62">
        <div class="inner">
        <dl class="postprofile" id="profile62">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content62">
        <h3 class="first">
        <a href="./viewtopic.php?p=62#p62">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=62#p62">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:02:35+00:00">2026-12-25T13:02:35+00:00</time>
        </p>
        <div class="content">ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 online" id="p61">
        <div class="inner">
        <dl class="postprofile" id="profile61">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content61">
        <h3>
        <a href="./viewtopic.php?p=61#p61">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=61#p61">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:02:32+00:00">2026-12-25T13:02:32+00:00</time>
        </p>
        <div class="content">Dusk<br/>
        ref K7K7K7K7</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p60">
        <div class="inner">
        <dl class="postprofile" id="profile60">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content60">
        <h3>
        <a href="./viewtopic.php?p=60#p60">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=60#p60">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:02:31+00:00">2026-12-25T13:02:31+00:00</time>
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
        <li><a href="./mcp.php?f=2&amp;t=22&amp;start=9&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D22%26start%3D9%26sd%3Dd&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=d&st=0&t=22&start=11
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:02:49 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) A game - Page 2 - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=22&amp;start=11" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=22&amp;start=11&amp;sd=d">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=22">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        12 posts
        <ul>
        <li class="arrow previous"><a class="button button-icon-only" href="./viewtopic.php?t=22&amp;sd=d" rel="prev"></a></li>
        <li><a class="button" href="./viewtopic.php?t=22&amp;sd=d">1</a></li>
        <li class="active"><span>2</span></li>
        </ul>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p60">
        <div class="inner">
        <dl class="postprofile" id="profile60">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content60">
        <h3 class="first">
        <a href="./viewtopic.php?p=60#p60">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=60#p60">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:02:31+00:00">2026-12-25T13:02:31+00:00</time>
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
        <li><a href="./mcp.php?f=2&amp;t=22&amp;start=11&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D22%26start%3D11%26sd%3Dd&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
