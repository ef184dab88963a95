notes:
  began: 2026-12-25 13:06:58.534076+00:00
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
    answer: '26'
  - did: post | Tess | 26 | Post 0
    answer: '82'
  - did: post | Tess | 26 | Post 1
    answer: '83'
  - did: post | Tess | 26 | Post 2
    answer: '84'
  - did: delete | Tess | 26 | 84
    answer: null
  - did: delete | TapeBot | 26 | 83
    answer: null
  - did: delete | TapeBot | 26 | 82 | for_good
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
      - Fri, 25 Dec 2026 13:07:06 GMT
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
        <input name="creation_time" type="hidden" value="1798204026"/>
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
    body: username=TapeBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798204026&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Fri, 25 Dec 2026 13:07:07 GMT
      location:
      - https://board.example/index.php?sid=SECRET
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
- request:
    method: GET
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&p=82
    body: ''
    headers: {}
  response:
    status:
      code: 404
      message: Not Found
    headers:
      date:
      - Fri, 25 Dec 2026 13:07:07 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - Information</title>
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
        <div class="panel" id="message">
        <div class="inner">
        <h2 class="message-title">Information</h2>
        <p>The requested topic does not exist.</p>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=26
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:07:08 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=26" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=26">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=26">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="#unread">First unread post</a> • 3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p81">
        <div class="inner">
        <dl class="postprofile" id="profile81">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content81">
        <h3 class="first">
        <a href="./viewtopic.php?p=81#p81">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=81#p81">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:07:01+00:00">2026-12-25T13:07:01+00:00</time>
        </p>
        <div class="content">Welcome</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost deleted" id="p83">
        <div class="inner">
        <dl class="postprofile" id="profile83">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div class="ignore" id="post_hidden83">
        <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> deleted the post by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> on 2026-12-25T13:07:06+00:00.<br/>
        <a class="display_post" href="./viewtopic.php?p=83&amp;view=show#p83">Display this post</a>
        </div>
        <div id="post_content83">
        <h3>
        <a class="first-unread" href="./viewtopic.php?p=83#p83">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=83#p83">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:07:04+00:00">2026-12-25T13:07:04+00:00</time>
        </p>
        <form action="./mcp.php?i=queue&amp;p=83&amp;f=2&amp;redirect=.%2Fviewtopic.php%3Ft%3D26%26p%3D83%23p83" class="mcp_approve" method="post">
        <p class="post-notice deleted">
        <strong>Deleted post:</strong>
        <input class="button2" name="action[delete]" type="submit" value="Delete"/>
        <input class="button1" name="action[restore]" type="submit" value="Restore"/>
        <input name="post_id_list[]" type="hidden" value="83"/>
        </p>
        </form>
        <div class="content">Post 1</div>
        <div class="notice post_deleted_msg">
        Deleted by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> on 2026-12-25T13:07:06+00:00
        </div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost deleted" id="p84">
        <div class="inner">
        <dl class="postprofile" id="profile84">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div class="ignore" id="post_hidden84">
        <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> deleted the post by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> on 2026-12-25T13:07:06+00:00.<br/>
        <a class="display_post" href="./viewtopic.php?p=84&amp;view=show#p84">Display this post</a>
        </div>
        <div id="post_content84">
        <h3>
        <a href="./viewtopic.php?p=84#p84">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=84#p84">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:07:06+00:00">2026-12-25T13:07:06+00:00</time>
        </p>
        <form action="./mcp.php?i=queue&amp;p=84&amp;f=2&amp;redirect=.%2Fviewtopic.php%3Ft%3D26%26p%3D84%23p84" class="mcp_approve" method="post">
        <p class="post-notice deleted">
        <strong>Deleted post:</strong>
        <input class="button2" name="action[delete]" type="submit" value="Delete"/>
        <input class="button1" name="action[restore]" type="submit" value="Restore"/>
        <input name="post_id_list[]" type="hidden" value="84"/>
        </p>
        </form>
        <div class="content">Post 2</div>
        <div class="notice post_deleted_msg">
        Deleted by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> on 2026-12-25T13:07:06+00:00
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
        <li><a href="./mcp.php?f=2&amp;t=26&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D26&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&p=83
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:07:08 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=26" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=26">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=26">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        <a class="mark" href="#unread">First unread post</a> • 3 posts
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p81">
        <div class="inner">
        <dl class="postprofile" id="profile81">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content81">
        <h3 class="first">
        <a href="./viewtopic.php?p=81#p81">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=81#p81">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:07:01+00:00">2026-12-25T13:07:01+00:00</time>
        </p>
        <div class="content">Welcome</div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg1 unreadpost deleted" id="p83">
        <div class="inner">
        <dl class="postprofile" id="profile83">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div class="ignore" id="post_hidden83">
        <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> deleted the post by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> on 2026-12-25T13:07:06+00:00.<br/>
        <a class="display_post" href="./viewtopic.php?p=83&amp;view=show#p83">Display this post</a>
        </div>
        <div id="post_content83">
        <h3>
        <a class="first-unread" href="./viewtopic.php?p=83#p83">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=83#p83">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:07:04+00:00">2026-12-25T13:07:04+00:00</time>
        </p>
        <form action="./mcp.php?i=queue&amp;p=83&amp;f=2&amp;redirect=.%2Fviewtopic.php%3Ft%3D26%26p%3D83%23p83" class="mcp_approve" method="post">
        <p class="post-notice deleted">
        <strong>Deleted post:</strong>
        <input class="button2" name="action[delete]" type="submit" value="Delete"/>
        <input class="button1" name="action[restore]" type="submit" value="Restore"/>
        <input name="post_id_list[]" type="hidden" value="83"/>
        </p>
        </form>
        <div class="content">Post 1</div>
        <div class="notice post_deleted_msg">
        Deleted by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> on 2026-12-25T13:07:06+00:00
        </div>
        </div>
        </div>
        </div>
        </div>
        <div class="post has-profile bg2 unreadpost deleted" id="p84">
        <div class="inner">
        <dl class="postprofile" id="profile84">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> </dt>
        </dl>
        <div class="postbody">
        <div class="ignore" id="post_hidden84">
        <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> deleted the post by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> on 2026-12-25T13:07:06+00:00.<br/>
        <a class="display_post" href="./viewtopic.php?p=84&amp;view=show#p84">Display this post</a>
        </div>
        <div id="post_content84">
        <h3>
        <a href="./viewtopic.php?p=84#p84">Re: A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=84#p84">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a></strong> » </span><time datetime="2026-12-25T13:07:06+00:00">2026-12-25T13:07:06+00:00</time>
        </p>
        <form action="./mcp.php?i=queue&amp;p=84&amp;f=2&amp;redirect=.%2Fviewtopic.php%3Ft%3D26%26p%3D84%23p84" class="mcp_approve" method="post">
        <p class="post-notice deleted">
        <strong>Deleted post:</strong>
        <input class="button2" name="action[delete]" type="submit" value="Delete"/>
        <input class="button1" name="action[restore]" type="submit" value="Restore"/>
        <input name="post_id_list[]" type="hidden" value="84"/>
        </p>
        </form>
        <div class="content">Post 2</div>
        <div class="notice post_deleted_msg">
        Deleted by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> on 2026-12-25T13:07:06+00:00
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
        <li><a href="./mcp.php?f=2&amp;t=26&amp;start=0&amp;quickmod=1&amp;redirect=.%2Fviewtopic.php%3Ft%3D26&amp;action=lock&amp;sid=SECRET">Lock topic</a></li>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&p=84
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:07:09 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=26" rel="canonical"/>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=26&amp;sid=SECRET">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58&amp;sid=SECRET">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83&amp;sid=SECRET">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=26&amp;sid=SECRET">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        1 post
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p81">
        <div class="inner">
        <dl class="postprofile" id="profile81">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83&amp;sid=SECRET">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content81">
        <h3 class="first">
        <a href="./viewtopic.php?p=81&amp;sid=SECRET#p81">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=81&amp;sid=SECRET#p81">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83&amp;sid=SECRET">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:07:01+00:00">Fri Dec 25, 2026 1:07 pm</time>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&p=84
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:07:09 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=26" rel="canonical"/>
        </head>
        <body class="nojs notouch section-viewtopic ltr" id="phpbb">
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=26">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=26">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        1 post
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p81">
        <div class="inner">
        <dl class="postprofile" id="profile81">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content81">
        <h3 class="first">
        <a href="./viewtopic.php?p=81#p81">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=81#p81">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:07:01+00:00">Fri Dec 25, 2026 1:07 pm</time>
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
