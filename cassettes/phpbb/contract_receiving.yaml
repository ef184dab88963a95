notes:
  began: 2026-12-25 13:08:43.140274+00:00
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
  - did: message | Tess | TapeBot | KILL Bob
    answer: '61'
  - did: message | Theo | TapeBot | PROTECT Ann
    answer: '62'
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
      - Fri, 25 Dec 2026 13:08:49 GMT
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
        <input name="creation_time" type="hidden" value="1798204129"/>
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
    body: username=TapeBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798204129&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:51 GMT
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
      - Fri, 25 Dec 2026 13:08:51 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(3) Mafia Test Board - Index page</title>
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
        <p class="right responsive-center time rightside">Last visit was: 2026-12-25T13:08:51+00:00</p>
        <p class="responsive-center time">It is currently 2026-12-25T13:08:51+00:00</p>
        <div class="action-bar compact">
        <a class="mark-read rightside" href="./index.php?hash=SECRET&amp;mark=forums&amp;mark_time=1798204131">Mark forums read</a>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
- request:
    method: GET
    uri: https://board.example/ucp.php?i=pm&folder=inbox&sk=t&sd=d&st=0&release=1
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:51 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(3) Mafia Test Board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <h2>View messages: Inbox</h2>
        <form action="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0" id="viewfolder" method="post">
        <div class="panel">
        <div class="inner">
        <p>Folder is 4% full (2 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 2 messages
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <ul class="topiclist two-columns">
        <li class="header">
        <dl>
        <dt><div class="list-inner">Message</div></dt>
        <dd class="mark">Mark</dd>
        </dl>
        </li>
        </ul>
        <ul class="topiclist cplist pmlist responsive-show-all two-columns">
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=62"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=62">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> » 2026-12-25T13:08:49+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="62"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=61"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=61">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> » 2026-12-25T13:08:48+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="61"/></dd>
        </dl>
        </li>
        </ul>
        <fieldset class="display-actions">
        <div class="left-box"><label for="export_option">Export this view: <select id="export_option" name="export_option"><option value="CSV">Export as CSV</option><option value="CSV_EXCEL">Export as CSV (Excel)</option><option value="XML">Export as XML</option></select></label> <input class="button2" name="submit_export" type="submit" value="Go"/><br/></div>
        <select name="mark_option"><option value="mark_important">Mark/Unmark as important</option><option value="delete_marked">Delete marked</option></select> <input class="button2" name="submit_mark" type="submit" value="Go"/>
        <div><a href="#">Mark all</a> • <a href="#">Unmark all</a></div>
        </fieldset>
        <hr/>
        <div class="action-bar bottom">
        <div class="dropdown-container dropdown-container-left dropdown-button-control sort-tools">
        <span class="button button-secondary dropdown-trigger dropdown-select">
        <span class="caret"></span>
        </span>
        <div class="dropdown hidden">
        <div class="dropdown-contents">
        <fieldset class="display-options">
        <label>Display: <select id="st" name="st"><option selected="selected" value="0">All messages</option><option value="1">1 day</option><option value="7">7 days</option><option value="14">2 weeks</option><option value="30">1 month</option><option value="90">3 months</option><option value="180">6 months</option><option value="365">1 year</option></select></label>
        <label>Sort by: <select id="sk" name="sk"><option value="a">Author</option><option selected="selected" value="t">Post time</option><option value="s">Subject</option></select></label>
        <label>Direction: <select id="sd" name="sd"><option value="a">Ascending</option><option selected="selected" value="d">Descending</option></select></label>
        <hr class="dashed"/>
        <input class="button2" name="sort" type="submit" value="Go"/>
        </fieldset>
        </div>
        </div>
        </div>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <div class="pagination">
        2 messages
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798204131"/>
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
    uri: https://board.example/ucp.php?i=pm&folder=inbox&sk=t&sd=d&st=0&release=1
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:52 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(3) Mafia Test Board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <h2>View messages: Inbox</h2>
        <form action="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0" id="viewfolder" method="post">
        <div class="panel">
        <div class="inner">
        <p>Folder is 4% full (2 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 2 messages
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <ul class="topiclist two-columns">
        <li class="header">
        <dl>
        <dt><div class="list-inner">Message</div></dt>
        <dd class="mark">Mark</dd>
        </dl>
        </li>
        </ul>
        <ul class="topiclist cplist pmlist responsive-show-all two-columns">
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=62"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=62">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> » 2026-12-25T13:08:49+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="62"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=61"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=61">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> » 2026-12-25T13:08:48+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="61"/></dd>
        </dl>
        </li>
        </ul>
        <fieldset class="display-actions">
        <div class="left-box"><label for="export_option">Export this view: <select id="export_option" name="export_option"><option value="CSV">Export as CSV</option><option value="CSV_EXCEL">Export as CSV (Excel)</option><option value="XML">Export as XML</option></select></label> <input class="button2" name="submit_export" type="submit" value="Go"/><br/></div>
        <select name="mark_option"><option value="mark_important">Mark/Unmark as important</option><option value="delete_marked">Delete marked</option></select> <input class="button2" name="submit_mark" type="submit" value="Go"/>
        <div><a href="#">Mark all</a> • <a href="#">Unmark all</a></div>
        </fieldset>
        <hr/>
        <div class="action-bar bottom">
        <div class="dropdown-container dropdown-container-left dropdown-button-control sort-tools">
        <span class="button button-secondary dropdown-trigger dropdown-select">
        <span class="caret"></span>
        </span>
        <div class="dropdown hidden">
        <div class="dropdown-contents">
        <fieldset class="display-options">
        <label>Display: <select id="st" name="st"><option selected="selected" value="0">All messages</option><option value="1">1 day</option><option value="7">7 days</option><option value="14">2 weeks</option><option value="30">1 month</option><option value="90">3 months</option><option value="180">6 months</option><option value="365">1 year</option></select></label>
        <label>Sort by: <select id="sk" name="sk"><option value="a">Author</option><option selected="selected" value="t">Post time</option><option value="s">Subject</option></select></label>
        <label>Direction: <select id="sd" name="sd"><option value="a">Ascending</option><option selected="selected" value="d">Descending</option></select></label>
        <hr class="dashed"/>
        <input class="button2" name="sort" type="submit" value="Go"/>
        </fieldset>
        </div>
        </div>
        </div>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <div class="pagination">
        2 messages
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798204132"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=61
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:52 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(2) Mafia Test Board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <h2>View messages: Inbox</h2>
        <form action="./ucp.php?i=ucp_pm&amp;mode=view&amp;action=view_message" id="viewfolder" method="post">
        <div class="panel">
        <div class="inner">
        <p>Folder is 4% full (2 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=61">
        <span>Send Reply</span>
        </a>
        <div class="pagination">
        <a class="arrow-left" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0">
        <span>Return to “Inbox”</span>
        </a>
        </div>
        </div>
        </div>
        </div>
        <div class="post pm has-profile online" id="post-61">
        <div class="inner">
        <dl class="postprofile" id="profile61">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-25T13:08:48+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </p>
        <div class="content">KILL Bob</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=61&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=61&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [1] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="61"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="61"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798204132"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=62
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:53 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <h2>View messages: Inbox</h2>
        <form action="./ucp.php?i=ucp_pm&amp;mode=view&amp;action=view_message" id="viewfolder" method="post">
        <div class="panel">
        <div class="inner">
        <p>Folder is 4% full (2 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=62">
        <span>Send Reply</span>
        </a>
        <div class="pagination">
        <a class="arrow-left" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0">
        <span>Return to “Inbox”</span>
        </a>
        </div>
        </div>
        </div>
        </div>
        <div class="post pm has-profile online" id="post-62">
        <div class="inner">
        <dl class="postprofile" id="profile62">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-25T13:08:49+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </p>
        <div class="content">PROTECT Ann</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=62&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=62&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox</option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="62"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="62"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798204133"/>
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
    uri: https://board.example/memberlist.php?mode=viewprofile&un=Tess
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:53 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - Viewing profile - Tess</title>
        <link href="https://board.example/memberlist.php?mode=viewprofile&amp;u=85" rel="canonical"/>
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
        <h2 class="memberlist-title">Viewing profile - Tess</h2>
        <form action="./memberlist.php?mode=group" id="viewprofile" method="post">
        <div class="panel bg1 online">
        <div class="inner">
        <dl class="left-box details profile-details">
        <dt>Username:</dt>
        <dd>
        <span>Tess</span> </dd>
        <dt>Groups:</dt> <dd><select name="g"><option selected="selected" value="2">Registered users</option></select> <input class="button2" name="submit" type="submit" value="Go"/></dd> <dt> </dt> <dd class="zebra"><a href="./ucp.php?i=zebra&amp;add=Tess"><strong>Add friend</strong></a></dd>
        <dt> </dt> <dd class="zebra"><a href="./ucp.php?i=zebra&amp;mode=foes&amp;add=Tess"><strong>Add foe</strong></a></dd>
        </dl>
        </div>
        </div>
        <div class="panel bg2">
        <div class="inner">
        <div class="column1">
        <h3>Contact Tess</h3>
        <dl class="details">
        <dt>PM:</dt> <dd><a href="./ucp.php?i=pm&amp;mode=compose&amp;u=85">Send private message</a></dd> </dl>
        </div>
        <div class="column2">
        <h3>User statistics</h3>
        <dl class="details">
        <dt>Joined:</dt> <dd>2026-12-25T12:42:48+00:00</dd>
        <dt>Last active:</dt> <dd>2026-12-25T13:08:45+00:00</dd>
        <dt>Warnings: </dt>
        <dd><strong>0</strong> [ <a href="./mcp.php?i=notes&amp;mode=user_notes&amp;u=85&amp;sid=SECRET">View user notes</a>  ]</dd>
        <dt>Total posts:</dt>
        <dd>36 | <strong><a href="./search.php?author_id=85&amp;sr=posts">Search user’s posts</a></strong> <br/>(42.86% of all posts / 36.00 posts per day)</dd>
        <dt>Most active forum:</dt> <dd><strong><a href="./viewforum.php?f=2">Mafia games</a></strong><br/>(30 Posts / 83.33% of user’s posts)</dd>
        <dt>Most active topic:</dt> <dd><strong><a href="./viewtopic.php?t=22">A game</a></strong><br/>(10 Posts / 27.78% of user’s posts)</dd>
        </dl>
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
      - Fri, 25 Dec 2026 13:08:54 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <h2>View messages: Inbox</h2>
        <form action="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0" id="viewfolder" method="post">
        <div class="panel">
        <div class="inner">
        <p>Folder is 4% full (2 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 2 messages
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <ul class="topiclist two-columns">
        <li class="header">
        <dl>
        <dt><div class="list-inner">Message</div></dt>
        <dd class="mark">Mark</dd>
        </dl>
        </li>
        </ul>
        <ul class="topiclist cplist pmlist responsive-show-all two-columns">
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=62">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> » 2026-12-25T13:08:49+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="62"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=61">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=85">Tess</a> » 2026-12-25T13:08:48+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="61"/></dd>
        </dl>
        </li>
        </ul>
        <fieldset class="display-actions">
        <div class="left-box"><label for="export_option">Export this view: <select id="export_option" name="export_option"><option value="CSV">Export as CSV</option><option value="CSV_EXCEL">Export as CSV (Excel)</option><option value="XML">Export as XML</option></select></label> <input class="button2" name="submit_export" type="submit" value="Go"/><br/></div>
        <select name="mark_option"><option value="mark_important">Mark/Unmark as important</option><option value="delete_marked">Delete marked</option></select> <input class="button2" name="submit_mark" type="submit" value="Go"/>
        <div><a href="#">Mark all</a> • <a href="#">Unmark all</a></div>
        </fieldset>
        <hr/>
        <div class="action-bar bottom">
        <div class="dropdown-container dropdown-container-left dropdown-button-control sort-tools">
        <span class="button button-secondary dropdown-trigger dropdown-select">
        <span class="caret"></span>
        </span>
        <div class="dropdown hidden">
        <div class="dropdown-contents">
        <fieldset class="display-options">
        <label>Display: <select id="st" name="st"><option selected="selected" value="0">All messages</option><option value="1">1 day</option><option value="7">7 days</option><option value="14">2 weeks</option><option value="30">1 month</option><option value="90">3 months</option><option value="180">6 months</option><option value="365">1 year</option></select></label>
        <label>Sort by: <select id="sk" name="sk"><option value="a">Author</option><option selected="selected" value="t">Post time</option><option value="s">Subject</option></select></label>
        <label>Direction: <select id="sd" name="sd"><option value="a">Ascending</option><option selected="selected" value="d">Descending</option></select></label>
        <hr class="dashed"/>
        <input class="button2" name="sort" type="submit" value="Go"/>
        </fieldset>
        </div>
        </div>
        </div>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <div class="pagination">
        2 messages
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798204134"/>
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
    method: POST
    uri: https://board.example/ucp.php?i=pm&mode=view&action=view_folder&f=0
    body: export_option=CSV&mark_option=delete_marked&st=0&sk=t&sd=d&cur_folder_id=0&creation_time=1798204134&form_token=SECRET&marked_msg_id%5B%5D=61&submit_mark=1
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:55 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - User Control Panel - Delete marked messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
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
        <form action="./ucp.php?action=view_folder&amp;f=0&amp;i=pm&amp;mode=view&amp;confirm_key=SECRET" id="confirm" method="post">
        <div class="panel">
        <div class="inner">
        <h2 class="message-title">Delete marked messages</h2>
        <p>Are you sure you want to delete all marked messages?</p>
        <fieldset class="submit-buttons">
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="mark_option" type="hidden" value="delete_marked"/>
        <input name="submit_mark" type="hidden" value="1"/>
        <input name="marked_msg_id[0]" type="hidden" value="61"/>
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
    uri: https://board.example/ucp.php?action=view_folder&f=0&i=pm&mode=view&confirm_key=SECRET
    body: cur_folder_id=0&mark_option=delete_marked&submit_mark=1&marked_msg_id%5B0%5D=61&confirm_uid=83&sess=SECRET&sid=SECRET&confirm=Yes
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:56 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - User Control Panel - Information</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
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
        <p>This message has been deleted successfully.<br/><br/><a href="./ucp.php?i=pm&amp;folder=0">Return to previous folder</a></p>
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
    uri: https://board.example/ucp.php?i=pm&folder=inbox&sk=t&sd=d&st=0&release=1
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:56 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <h2>View messages: Inbox</h2>
        <form action="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0" id="viewfolder" method="post">
        <div class="panel">
        <div class="inner">
        <p>Folder is 2% full (1 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 1 message
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <ul class="topiclist two-columns">
        <li class="header">
        <dl>
        <dt><div class="list-inner">Message</div></dt>
        <dd class="mark">Mark</dd>
        </dl>
        </li>
        </ul>
        <ul class="topiclist cplist pmlist responsive-show-all two-columns">
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=62">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> » 2026-12-25T13:08:49+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="62"/></dd>
        </dl>
        </li>
        </ul>
        <fieldset class="display-actions">
        <div class="left-box"><label for="export_option">Export this view: <select id="export_option" name="export_option"><option value="CSV">Export as CSV</option><option value="CSV_EXCEL">Export as CSV (Excel)</option><option value="XML">Export as XML</option></select></label> <input class="button2" name="submit_export" type="submit" value="Go"/><br/></div>
        <select name="mark_option"><option value="mark_important">Mark/Unmark as important</option><option value="delete_marked">Delete marked</option></select> <input class="button2" name="submit_mark" type="submit" value="Go"/>
        <div><a href="#">Mark all</a> • <a href="#">Unmark all</a></div>
        </fieldset>
        <hr/>
        <div class="action-bar bottom">
        <div class="dropdown-container dropdown-container-left dropdown-button-control sort-tools">
        <span class="button button-secondary dropdown-trigger dropdown-select">
        <span class="caret"></span>
        </span>
        <div class="dropdown hidden">
        <div class="dropdown-contents">
        <fieldset class="display-options">
        <label>Display: <select id="st" name="st"><option selected="selected" value="0">All messages</option><option value="1">1 day</option><option value="7">7 days</option><option value="14">2 weeks</option><option value="30">1 month</option><option value="90">3 months</option><option value="180">6 months</option><option value="365">1 year</option></select></label>
        <label>Sort by: <select id="sk" name="sk"><option value="a">Author</option><option selected="selected" value="t">Post time</option><option value="s">Subject</option></select></label>
        <label>Direction: <select id="sd" name="sd"><option value="a">Ascending</option><option selected="selected" value="d">Descending</option></select></label>
        <hr class="dashed"/>
        <input class="button2" name="sort" type="submit" value="Go"/>
        </fieldset>
        </div>
        </div>
        </div>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <div class="pagination">
        1 message
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798204136"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=62
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:57 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <h2>View messages: Inbox</h2>
        <form action="./ucp.php?i=ucp_pm&amp;mode=view&amp;action=view_message" id="viewfolder" method="post">
        <div class="panel">
        <div class="inner">
        <p>Folder is 2% full (1 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=62">
        <span>Send Reply</span>
        </a>
        <div class="pagination">
        <a class="arrow-left" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0">
        <span>Return to “Inbox”</span>
        </a>
        </div>
        </div>
        </div>
        </div>
        <div class="post pm has-profile online" id="post-62">
        <div class="inner">
        <dl class="postprofile" id="profile62">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-25T13:08:49+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83">TapeBot</a> </p>
        <div class="content">PROTECT Ann</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=62&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=62&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox</option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="62"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="62"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798204137"/>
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
    uri: https://board.example/ucp.php?i=pm&folder=inbox&sk=t&sd=d&st=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:57 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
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
        <h2 class="ucp-title">User Control Panel</h2>
        <div class="panel bg3">
        <div class="inner">
        <div>
        <div class="cp-main ucp-main panel-container" id="cp-main">
        <h2>View messages: Inbox</h2>
        <form action="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0" id="viewfolder" method="post">
        <div class="panel">
        <div class="inner">
        <p>Folder is 2% full (1 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 1 message
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <ul class="topiclist two-columns">
        <li class="header">
        <dl>
        <dt><div class="list-inner">Message</div></dt>
        <dd class="mark">Mark</dd>
        </dl>
        </li>
        </ul>
        <ul class="topiclist cplist pmlist responsive-show-all two-columns">
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=62">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=86">Theo</a> » 2026-12-25T13:08:49+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="62"/></dd>
        </dl>
        </li>
        </ul>
        <fieldset class="display-actions">
        <div class="left-box"><label for="export_option">Export this view: <select id="export_option" name="export_option"><option value="CSV">Export as CSV</option><option value="CSV_EXCEL">Export as CSV (Excel)</option><option value="XML">Export as XML</option></select></label> <input class="button2" name="submit_export" type="submit" value="Go"/><br/></div>
        <select name="mark_option"><option value="mark_important">Mark/Unmark as important</option><option value="delete_marked">Delete marked</option></select> <input class="button2" name="submit_mark" type="submit" value="Go"/>
        <div><a href="#">Mark all</a> • <a href="#">Unmark all</a></div>
        </fieldset>
        <hr/>
        <div class="action-bar bottom">
        <div class="dropdown-container dropdown-container-left dropdown-button-control sort-tools">
        <span class="button button-secondary dropdown-trigger dropdown-select">
        <span class="caret"></span>
        </span>
        <div class="dropdown hidden">
        <div class="dropdown-contents">
        <fieldset class="display-options">
        <label>Display: <select id="st" name="st"><option selected="selected" value="0">All messages</option><option value="1">1 day</option><option value="7">7 days</option><option value="14">2 weeks</option><option value="30">1 month</option><option value="90">3 months</option><option value="180">6 months</option><option value="365">1 year</option></select></label>
        <label>Sort by: <select id="sk" name="sk"><option value="a">Author</option><option selected="selected" value="t">Post time</option><option value="s">Subject</option></select></label>
        <label>Direction: <select id="sd" name="sd"><option value="a">Ascending</option><option selected="selected" value="d">Descending</option></select></label>
        <hr class="dashed"/>
        <input class="button2" name="sort" type="submit" value="Go"/>
        </fieldset>
        </div>
        </div>
        </div>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <div class="pagination">
        1 message
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798204137"/>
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
    method: POST
    uri: https://board.example/ucp.php?i=pm&mode=view&action=view_folder&f=0
    body: export_option=CSV&mark_option=delete_marked&st=0&sk=t&sd=d&cur_folder_id=0&creation_time=1798204137&form_token=SECRET&marked_msg_id%5B%5D=61&marked_msg_id%5B%5D=62&submit_mark=1
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:58 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - User Control Panel - Delete marked messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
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
        <form action="./ucp.php?action=view_folder&amp;f=0&amp;i=pm&amp;mode=view&amp;confirm_key=SECRET" id="confirm" method="post">
        <div class="panel">
        <div class="inner">
        <h2 class="message-title">Delete marked messages</h2>
        <p>Are you sure you want to delete all marked messages?</p>
        <fieldset class="submit-buttons">
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="mark_option" type="hidden" value="delete_marked"/>
        <input name="submit_mark" type="hidden" value="1"/>
        <input name="marked_msg_id[0]" type="hidden" value="61"/>
        <input name="marked_msg_id[1]" type="hidden" value="62"/>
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
    uri: https://board.example/ucp.php?action=view_folder&f=0&i=pm&mode=view&confirm_key=SECRET
    body: cur_folder_id=0&mark_option=delete_marked&submit_mark=1&marked_msg_id%5B0%5D=61&marked_msg_id%5B1%5D=62&confirm_uid=83&sess=SECRET&sid=SECRET&confirm=Yes
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:59 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - User Control Panel - Information</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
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
        <p>Messages successfully deleted<br/><br/><a href="./ucp.php?i=pm&amp;folder=0">Return to previous folder</a></p>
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
    uri: https://board.example/ucp.php?i=pm&folder=inbox&sk=t&sd=d&st=0&release=1
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:08:59 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Mafia Test Board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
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
        <div><input name="creation_time" type="hidden" value="1798204139"/>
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
