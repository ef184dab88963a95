notes:
  began: 2026-12-30 01:09:34.223617+00:00
  cast:
    url: https://board.example/
    section: '2'
    bot: ModBot
    players:
    - Alder
    - Birch
    password: SECRET
    private_section: null
    plain: null
    newcomer: null
    hermit: null
    banned: null
  crowd:
  - did: empty_inbox | ModBot
    answer: null
  - did: message | Alder | ModBot | Old 0
    answer: '1'
  - did: message | Alder | ModBot | Old 1
    answer: '2'
  - did: message | Alder | ModBot | Old 2
    answer: '3'
  - did: message | Alder | ModBot | Old 3
    answer: '4'
  - did: message | Alder | ModBot | Old 4
    answer: '5'
  - did: message | Alder | ModBot | Old 5
    answer: '6'
  - did: message | Alder | ModBot | Old 6
    answer: '7'
  - did: message | Alder | ModBot | Old 7
    answer: '8'
  - did: message | Alder | ModBot | Old 8
    answer: '9'
  - did: message | Alder | ModBot | Old 9
    answer: '10'
  - did: message | Alder | ModBot | Old 10
    answer: '11'
  - did: message | Alder | ModBot | Old 11
    answer: '12'
  - did: message | Alder | ModBot | Old 12
    answer: '13'
  - did: message | Alder | ModBot | Old 13
    answer: '14'
  - did: message | Alder | ModBot | Old 14
    answer: '15'
  - did: message | Alder | ModBot | Old 15
    answer: '16'
  - did: message | Alder | ModBot | Old 16
    answer: '17'
  - did: message | Alder | ModBot | Old 17
    answer: '18'
  - did: message | Alder | ModBot | Old 18
    answer: '19'
  - did: message | Alder | ModBot | Old 19
    answer: '20'
  - did: message | Alder | ModBot | Old 20
    answer: '21'
  - did: message | Alder | ModBot | Old 21
    answer: '22'
  - did: message | Alder | ModBot | Old 22
    answer: '23'
  - did: message | Alder | ModBot | Old 23
    answer: '24'
  - did: message | Alder | ModBot | Old 24
    answer: '25'
  - did: message | Alder | ModBot | Old 25
    answer: '26'
  - did: message | Alder | ModBot | Old 26
    answer: '27'
  - did: message | Alder | ModBot | Old 27
    answer: '28'
  - did: message | Alder | ModBot | Old 28
    answer: '29'
  - did: message | Alder | ModBot | Old 29
    answer: '30'
  - did: message | Alder | ModBot | Old 30
    answer: '31'
  - did: message | Alder | ModBot | Old 31
    answer: '32'
  - did: message | Alder | ModBot | Old 32
    answer: '33'
  - did: message | Alder | ModBot | Old 33
    answer: '34'
  - did: message | Alder | ModBot | Old 34
    answer: '35'
  - did: message | Alder | ModBot | Old 35
    answer: '36'
  - did: message | Alder | ModBot | Old 36
    answer: '37'
  - did: message | Alder | ModBot | Old 37
    answer: '38'
  - did: message | Alder | ModBot | Old 38
    answer: '39'
  - did: message | Alder | ModBot | Old 39
    answer: '40'
  - did: message | Alder | ModBot | Old 40
    answer: '41'
  - did: message | Alder | ModBot | Old 41
    answer: '42'
  - did: message | Alder | ModBot | Old 42
    answer: '43'
  - did: message | Alder | ModBot | Old 43
    answer: '44'
  - did: message | Alder | ModBot | Old 44
    answer: '45'
  - did: message | Alder | ModBot | Old 45
    answer: '46'
  - did: message | Alder | ModBot | Old 46
    answer: '47'
  - did: message | Alder | ModBot | Old 47
    answer: '48'
  - did: message | Alder | ModBot | Old 48
    answer: '49'
  - did: message | Alder | ModBot | Fits
    answer: '50'
  - did: message | Alder | ModBot | Held
    answer: '51'
  - did: message | Alder | ModBot | Stuck
    answer: '52'
  - did: empty_inbox | ModBot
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
      - Wed, 30 Dec 2026 01:10:47 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test board - User Control Panel - Login</title>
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
        <input name="creation_time" type="hidden" value="1798593047"/>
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
    body: username=ModBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798593047&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:48 GMT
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
      - Wed, 30 Dec 2026 01:10:48 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(49) Test board - Index page</title>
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
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p class="right responsive-center time rightside">Last visit was: 2026-12-30T01:10:48+00:00</p>
        <p class="responsive-center time">It is currently 2026-12-30T01:10:48+00:00</p>
        <div class="action-bar compact">
        <a class="mark-read rightside" href="./index.php?hash=SECRET&amp;mark=forums&amp;mark_time=1798593048">Mark forums read</a>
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
      - Wed, 30 Dec 2026 01:10:49 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(49) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 49 messages
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25" rel="next"></a></li>
        </ul>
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
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=49"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=49">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:46+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="49"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=48"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=48">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:44+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="48"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=47"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=47">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:43+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="47"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=46"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=46">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:41+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="46"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=45"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=45">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:40+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="45"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=44"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=44">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:39+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="44"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=43"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=43">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:37+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="43"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=42"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=42">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:36+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="42"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=41"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=41">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:35+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="41"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=40"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=40">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:33+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="40"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=39"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=39">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:32+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="39"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=38"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=38">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:30+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="38"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=37"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=37">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:29+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="37"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=36"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=36">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:27+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="36"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=35"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=35">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:26+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="35"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=34"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=34">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:25+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="34"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=33"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=33">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:23+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="33"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=32"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=32">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:22+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="32"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=31"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=31">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:21+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="31"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=30"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=30">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:20+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="30"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=29"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=29">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:18+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="29"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=28"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=28">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:17+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="28"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=27"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=27">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:15+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="27"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=26"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=26">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:14+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="26"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=25"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=25">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:13+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="25"/></dd>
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
        49 messages
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25" rel="next"></a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798593049"/>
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
    uri: https://board.example/ucp.php?i=pm&folder=inbox&sk=t&sd=d&st=0&start=25
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:49 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(49) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <form action="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;start=25" id="viewfolder" method="post">
        <div class="panel">
        <div class="inner">
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 49 messages
        <ul>
        <li class="arrow previous"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d" rel="prev"></a></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d">1</a></li>
        <li class="active"><span>2</span></li>
        </ul>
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
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=24"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=24">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:11+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="24"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=23"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=23">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:10+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="23"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=22"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=22">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:09+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="22"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=21"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=21">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:07+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="21"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=20"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=20">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:06+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="20"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=19"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=19">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:05+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="19"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=18"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=18">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:03+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="18"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=17"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=17">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:02+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="17"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=16"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=16">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:00+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="16"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=15"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=15">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:59+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="15"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=14"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=14">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:58+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="14"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=13"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=13">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:56+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="13"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=12"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=12">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:55+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="12"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=11"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=11">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:54+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="11"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=10"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=10">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:52+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="10"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=9"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=9">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:51+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="9"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=8"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=8">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:49+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="8"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=7"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=7">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:48+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="7"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=6"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=6">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:47+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="6"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=5"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=5">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:45+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="5"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=4"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=4">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:44+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="4"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=3"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=3">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:43+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="3"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=2"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=2">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:41+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="2"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_unread">
        <dt>
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=1"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=1">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:09:40+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="1"/></dd>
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
        49 messages
        <ul>
        <li class="arrow previous"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d" rel="prev"></a></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d">1</a></li>
        <li class="active"><span>2</span></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798593049"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=1
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:50 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(48) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=1">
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
        <div class="post pm has-profile online" id="post-1">
        <div class="inner">
        <dl class="postprofile" id="profile1">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:40+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 0</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=1&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=1&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [48] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="1"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="1"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593050"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=2
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:51 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(47) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=2">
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
        <div class="post pm has-profile online" id="post-2">
        <div class="inner">
        <dl class="postprofile" id="profile2">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:41+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 1</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=2&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=2&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [47] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="2"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="2"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593050"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=3
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:51 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(46) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=3">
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
        <div class="post pm has-profile online" id="post-3">
        <div class="inner">
        <dl class="postprofile" id="profile3">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:43+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 2</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=3&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=3&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [46] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="3"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="3"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593051"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=4
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:52 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(45) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=4">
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
        <div class="post pm has-profile online" id="post-4">
        <div class="inner">
        <dl class="postprofile" id="profile4">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:44+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 3</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=4&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=4&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [45] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="4"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="4"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593051"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=5
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:52 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(44) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=5">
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
        <div class="post pm has-profile online" id="post-5">
        <div class="inner">
        <dl class="postprofile" id="profile5">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:45+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 4</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=5&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=5&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [44] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="5"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="5"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593052"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=6
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:53 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(43) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=6">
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
        <div class="post pm has-profile online" id="post-6">
        <div class="inner">
        <dl class="postprofile" id="profile6">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:47+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 5</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=6&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=6&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [43] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="6"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="6"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593052"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=7
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:53 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(42) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=7">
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
        <div class="post pm has-profile online" id="post-7">
        <div class="inner">
        <dl class="postprofile" id="profile7">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:48+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 6</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=7&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=7&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [42] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="7"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="7"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593053"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=8
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:54 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(41) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=8">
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
        <div class="post pm has-profile online" id="post-8">
        <div class="inner">
        <dl class="postprofile" id="profile8">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:49+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 7</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=8&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=8&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [41] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="8"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="8"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593054"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=9
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:54 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(40) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=9">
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
        <div class="post pm has-profile online" id="post-9">
        <div class="inner">
        <dl class="postprofile" id="profile9">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:51+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 8</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=9&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=9&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [40] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="9"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="9"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593054"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=10
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:55 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(39) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=10">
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
        <div class="post pm has-profile online" id="post-10">
        <div class="inner">
        <dl class="postprofile" id="profile10">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:52+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 9</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=10&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=10&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [39] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="10"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="10"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593055"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=11
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:55 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(38) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=11">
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
        <div class="post pm has-profile online" id="post-11">
        <div class="inner">
        <dl class="postprofile" id="profile11">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:54+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 10</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=11&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=11&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [38] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="11"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="11"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593055"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=12
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:56 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(37) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=12">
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
        <div class="post pm has-profile online" id="post-12">
        <div class="inner">
        <dl class="postprofile" id="profile12">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:55+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 11</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=12&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=12&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [37] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="12"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="12"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593056"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=13
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:56 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(36) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=13">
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
        <div class="post pm has-profile online" id="post-13">
        <div class="inner">
        <dl class="postprofile" id="profile13">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:56+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 12</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=13&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=13&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [36] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="13"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="13"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593056"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=14
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:57 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(35) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=14">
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
        <div class="post pm has-profile online" id="post-14">
        <div class="inner">
        <dl class="postprofile" id="profile14">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:58+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 13</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=14&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=14&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [35] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="14"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="14"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593057"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=15
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:57 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(34) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=15">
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
        <div class="post pm has-profile online" id="post-15">
        <div class="inner">
        <dl class="postprofile" id="profile15">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:09:59+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 14</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=15&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=15&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [34] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="15"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="15"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593057"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=16
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:58 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(33) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=16">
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
        <div class="post pm has-profile online" id="post-16">
        <div class="inner">
        <dl class="postprofile" id="profile16">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:00+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 15</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=16&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=16&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [33] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="16"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="16"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593058"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=17
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:58 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(32) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=17">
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
        <div class="post pm has-profile online" id="post-17">
        <div class="inner">
        <dl class="postprofile" id="profile17">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:02+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 16</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=17&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=17&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [32] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="17"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="17"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593058"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=18
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:59 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(31) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=18">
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
        <div class="post pm has-profile online" id="post-18">
        <div class="inner">
        <dl class="postprofile" id="profile18">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:03+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 17</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=18&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=18&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [31] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="18"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="18"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593059"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=19
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:10:59 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(30) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=19">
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
        <div class="post pm has-profile online" id="post-19">
        <div class="inner">
        <dl class="postprofile" id="profile19">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:05+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 18</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=19&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=19&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [30] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="19"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="19"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593059"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=20
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:00 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(29) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=20">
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
        <div class="post pm has-profile online" id="post-20">
        <div class="inner">
        <dl class="postprofile" id="profile20">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:06+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 19</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=20&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=20&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [29] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="20"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="20"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593060"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=21
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:00 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(28) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=21">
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
        <div class="post pm has-profile online" id="post-21">
        <div class="inner">
        <dl class="postprofile" id="profile21">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:07+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 20</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=21&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=21&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [28] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="21"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="21"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593060"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=22
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:01 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(27) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=22">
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
        <div class="post pm has-profile online" id="post-22">
        <div class="inner">
        <dl class="postprofile" id="profile22">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:09+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 21</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=22&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=22&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [27] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="22"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="22"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593061"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=23
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:01 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(26) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=23">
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
        <div class="post pm has-profile online" id="post-23">
        <div class="inner">
        <dl class="postprofile" id="profile23">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:10+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 22</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=23&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=23&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [26] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="23"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="23"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593061"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=24
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:02 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(25) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=24">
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
        <div class="post pm has-profile online" id="post-24">
        <div class="inner">
        <dl class="postprofile" id="profile24">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:11+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 23</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=24&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=24&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [25] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="24"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="24"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593062"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=25
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:02 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(24) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=25">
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
        <div class="post pm has-profile online" id="post-25">
        <div class="inner">
        <dl class="postprofile" id="profile25">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:13+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 24</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=25&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=25&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [24] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="25"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="25"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593062"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=26
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:03 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(23) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=26">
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
        <div class="post pm has-profile online" id="post-26">
        <div class="inner">
        <dl class="postprofile" id="profile26">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:14+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 25</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=26&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=26&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [23] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="26"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="26"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593063"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=27
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:04 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(22) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=27">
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
        <div class="post pm has-profile online" id="post-27">
        <div class="inner">
        <dl class="postprofile" id="profile27">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:15+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 26</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=27&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=27&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [22] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="27"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="27"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593064"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=28
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:04 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(21) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=28">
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
        <div class="post pm has-profile online" id="post-28">
        <div class="inner">
        <dl class="postprofile" id="profile28">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:17+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 27</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=28&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=28&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [21] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="28"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="28"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593064"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=29
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:05 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(20) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=29">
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
        <div class="post pm has-profile online" id="post-29">
        <div class="inner">
        <dl class="postprofile" id="profile29">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:18+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 28</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=29&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=29&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [20] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="29"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="29"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593065"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=30
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:05 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(19) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=30">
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
        <div class="post pm has-profile online" id="post-30">
        <div class="inner">
        <dl class="postprofile" id="profile30">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:20+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 29</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=30&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=30&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [19] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="30"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="30"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593065"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=31
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:06 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(18) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=31">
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
        <div class="post pm has-profile online" id="post-31">
        <div class="inner">
        <dl class="postprofile" id="profile31">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:21+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 30</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=31&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=31&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [18] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="31"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="31"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593066"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=32
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:06 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(17) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=32">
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
        <div class="post pm has-profile online" id="post-32">
        <div class="inner">
        <dl class="postprofile" id="profile32">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:22+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 31</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=32&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=32&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [17] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="32"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="32"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593066"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=33
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:07 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(16) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=33">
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
        <div class="post pm has-profile online" id="post-33">
        <div class="inner">
        <dl class="postprofile" id="profile33">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:23+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 32</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=33&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=33&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [16] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="33"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="33"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593067"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=34
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:07 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(15) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=34">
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
        <div class="post pm has-profile online" id="post-34">
        <div class="inner">
        <dl class="postprofile" id="profile34">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:25+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 33</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=34&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=34&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [15] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="34"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="34"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593067"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=35
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:08 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(14) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=35">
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
        <div class="post pm has-profile online" id="post-35">
        <div class="inner">
        <dl class="postprofile" id="profile35">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:26+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 34</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=35&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=35&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [14] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="35"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="35"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593068"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=36
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:08 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(13) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=36">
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
        <div class="post pm has-profile online" id="post-36">
        <div class="inner">
        <dl class="postprofile" id="profile36">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:27+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 35</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=36&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=36&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [13] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="36"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="36"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593068"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=37
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:09 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(12) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=37">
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
        <div class="post pm has-profile online" id="post-37">
        <div class="inner">
        <dl class="postprofile" id="profile37">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:29+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 36</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=37&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=37&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [12] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="37"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="37"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593069"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=38
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:10 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(11) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=38">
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
        <div class="post pm has-profile online" id="post-38">
        <div class="inner">
        <dl class="postprofile" id="profile38">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:30+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 37</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=38&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=38&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [11] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="38"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="38"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593070"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=39
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:10 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(10) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=39">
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
        <div class="post pm has-profile online" id="post-39">
        <div class="inner">
        <dl class="postprofile" id="profile39">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:32+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 38</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=39&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=39&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [10] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="39"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="39"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593070"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=40
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:11 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(9) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=40">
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
        <div class="post pm has-profile online" id="post-40">
        <div class="inner">
        <dl class="postprofile" id="profile40">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:33+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 39</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=40&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=40&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [9] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="40"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="40"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593071"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=41
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:11 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(8) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=41">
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
        <div class="post pm has-profile online" id="post-41">
        <div class="inner">
        <dl class="postprofile" id="profile41">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:35+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 40</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=41&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=41&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [8] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="41"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="41"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593071"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=42
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:12 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(7) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=42">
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
        <div class="post pm has-profile online" id="post-42">
        <div class="inner">
        <dl class="postprofile" id="profile42">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:36+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 41</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=42&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=42&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [7] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="42"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="42"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593072"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=43
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:13 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(6) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=43">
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
        <div class="post pm has-profile online" id="post-43">
        <div class="inner">
        <dl class="postprofile" id="profile43">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:37+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 42</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=43&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=43&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [6] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="43"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="43"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593073"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=44
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:13 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(5) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=44">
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
        <div class="post pm has-profile online" id="post-44">
        <div class="inner">
        <dl class="postprofile" id="profile44">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:39+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 43</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=44&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=44&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [5] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="44"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="44"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593073"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=45
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:14 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(4) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=45">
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
        <div class="post pm has-profile online" id="post-45">
        <div class="inner">
        <dl class="postprofile" id="profile45">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:40+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 44</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=45&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=45&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [4] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="45"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="45"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593074"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=46
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:14 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(3) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=46">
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
        <div class="post pm has-profile online" id="post-46">
        <div class="inner">
        <dl class="postprofile" id="profile46">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:41+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 45</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=46&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=46&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [3] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="46"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="46"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593074"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=47
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:15 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(2) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=47">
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
        <div class="post pm has-profile online" id="post-47">
        <div class="inner">
        <dl class="postprofile" id="profile47">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:43+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 46</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=47&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=47&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [2] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="47"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="47"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593075"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=48
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:15 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=48">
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
        <div class="post pm has-profile online" id="post-48">
        <div class="inner">
        <dl class="postprofile" id="profile48">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:44+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 47</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=48&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=48&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox [1] </option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="48"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="48"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593075"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=49
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:16 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 98% full (49 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=49">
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
        <div class="post pm has-profile online" id="post-49">
        <div class="inner">
        <dl class="postprofile" id="profile49">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:10:46+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Old 48</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=49&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=49&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox</option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="49"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="49"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593076"/>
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
      - Wed, 30 Dec 2026 01:11:19 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 100% full (50 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 50 messages
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25" rel="next"></a></li>
        </ul>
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
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=50"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=50">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:11:18+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="50"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=49">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:46+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="49"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=48">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:44+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="48"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=47">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:43+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="47"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=46">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:41+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="46"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=45">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:40+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="45"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=44">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:39+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="44"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=43">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:37+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="43"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=42">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:36+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="42"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=41">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:35+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="41"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=40">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:33+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="40"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=39">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:32+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="39"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=38">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:30+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="38"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=37">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:29+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="37"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=36">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:27+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="36"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=35">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:26+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="35"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=34">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:25+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="34"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=33">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:23+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="33"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=32">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:22+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="32"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=31">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:21+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="31"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=30">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:20+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="30"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=29">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:18+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="29"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=28">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:17+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="28"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=27">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:15+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="27"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=26">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:14+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="26"/></dd>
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
        50 messages
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25" rel="next"></a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798593079"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=50
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:20 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 100% full (50 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=50">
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
        <div class="post pm has-profile online" id="post-50">
        <div class="inner">
        <dl class="postprofile" id="profile50">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:11:18+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Fits</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=50&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=50&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox</option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="50"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="50"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593080"/>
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
      - Wed, 30 Dec 2026 01:11:22 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 100% full (50 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 50 messages
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25" rel="next"></a></li>
        </ul>
        </div>
        </div>
        <div class="notice">
        <p>You have 1 private message currently on hold because of full folder.<br/><a href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;release=1">Release all on-hold messages</a>… they will be re-sorted into the appropriate folder if enough space is made available.</p>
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
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=50">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:11:18+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="50"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=49">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:46+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="49"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=48">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:44+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="48"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=47">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:43+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="47"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=46">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:41+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="46"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=45">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:40+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="45"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=44">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:39+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="44"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=43">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:37+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="43"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=42">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:36+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="42"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=41">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:35+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="41"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=40">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:33+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="40"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=39">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:32+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="39"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=38">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:30+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="38"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=37">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:29+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="37"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=36">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:27+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="36"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=35">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:26+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="35"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=34">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:25+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="34"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=33">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:23+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="33"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=32">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:22+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="32"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=31">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:21+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="31"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=30">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:20+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="30"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=29">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:18+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="29"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=28">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:17+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="28"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=27">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:15+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="27"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=26">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:14+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="26"/></dd>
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
        50 messages
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25" rel="next"></a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798593082"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=50
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:23 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 100% full (50 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=50">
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
        <div class="post pm has-profile online" id="post-50">
        <div class="inner">
        <dl class="postprofile" id="profile50">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:11:18+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Fits</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=50&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=50&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox</option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="50"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="50"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593083"/>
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
      - Wed, 30 Dec 2026 01:11:23 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 100% full (50 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 50 messages
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25" rel="next"></a></li>
        </ul>
        </div>
        </div>
        <div class="notice">
        <p>You have 1 private message currently on hold because of full folder.<br/><a href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;release=1">Release all on-hold messages</a>… they will be re-sorted into the appropriate folder if enough space is made available.</p>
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
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=50">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:11:18+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="50"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=49">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:46+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="49"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=48">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:44+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="48"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=47">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:43+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="47"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=46">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:41+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="46"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=45">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:40+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="45"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=44">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:39+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="44"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=43">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:37+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="43"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=42">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:36+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="42"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=41">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:35+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="41"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=40">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:33+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="40"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=39">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:32+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="39"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=38">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:30+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="38"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=37">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:29+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="37"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=36">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:27+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="36"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=35">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:26+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="35"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=34">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:25+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="34"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=33">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:23+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="33"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=32">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:22+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="32"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=31">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:21+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="31"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=30">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:20+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="30"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=29">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:18+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="29"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=28">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:17+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="28"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=27">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:15+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="27"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=26">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:14+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="26"/></dd>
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
        50 messages
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25" rel="next"></a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798593083"/>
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
    body: export_option=CSV&mark_option=delete_marked&st=0&sk=t&sd=d&cur_folder_id=0&creation_time=1798593083&form_token=SECRET&marked_msg_id%5B%5D=50&submit_mark=1
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:25 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - User Control Panel - Delete marked messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <input name="marked_msg_id[0]" type="hidden" value="50"/>
        <input name="confirm_uid" type="hidden" value="58"/>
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
    body: cur_folder_id=0&mark_option=delete_marked&submit_mark=1&marked_msg_id%5B0%5D=50&confirm_uid=58&sess=SECRET&sid=SECRET&confirm=Yes
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:25 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - User Control Panel - Information</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
      - Wed, 30 Dec 2026 01:11:26 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 100% full (50 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 50 messages
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25" rel="next"></a></li>
        </ul>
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
        <a class="row-item-link" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=51"></a> <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=51">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:11:22+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="51"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=49">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:46+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="49"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=48">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:44+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="48"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=47">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:43+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="47"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=46">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:41+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="46"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=45">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:40+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="45"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=44">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:39+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="44"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=43">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:37+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="43"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=42">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:36+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="42"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=41">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:35+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="41"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=40">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:33+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="40"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=39">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:32+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="39"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=38">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:30+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="38"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=37">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:29+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="37"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=36">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:27+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="36"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=35">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:26+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="35"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=34">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:25+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="34"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=33">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:23+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="33"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=32">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:22+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="32"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=31">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:21+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="31"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=30">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:20+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="30"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=29">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:18+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="29"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=28">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:17+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="28"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=27">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:15+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="27"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=26">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:14+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="26"/></dd>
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
        50 messages
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25" rel="next"></a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798593086"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=view&p=51
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:26 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 100% full (50 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose&amp;action=reply&amp;f=0&amp;p=51">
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
        <div class="post pm has-profile online" id="post-51">
        <div class="inner">
        <dl class="postprofile" id="profile51">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        </dt>
        </dl>
        <div class="postbody">
        <h3 class="first">Hello</h3>
        <p class="author">
        <strong>Sent:</strong> 2026-12-30T01:11:22+00:00
        <br/><strong>From:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a>
        <br/><strong>Recipient:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </p>
        <div class="content">Held</div>
        </div>
        </div>
        </div>
        <fieldset class="display-options">
        <a class="left-box arrow-left" href="./ucp.php?i=pm&amp;f=0&amp;p=51&amp;view=previous">
        <span>Previous PM</span>
        </a>
        <a class="right-box arrow-right" href="./ucp.php?i=pm&amp;f=0&amp;p=51&amp;view=next">
        <span>Next PM</span>
        </a>
        <label for="dest_folder">Move to folder:  <select id="dest_folder" name="dest_folder"><option selected="selected" value="0">Inbox</option></select></label> <input class="button2" name="move_pm" type="submit" value="Go"/> <input name="marked_msg_id[]" type="hidden" value="51"/>
        <input name="cur_folder_id" type="hidden" value="0"/>
        <input name="p" type="hidden" value="51"/>
        </fieldset>
        <div><input name="creation_time" type="hidden" value="1798593086"/>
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
      - Wed, 30 Dec 2026 01:11:28 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 100% full (50 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 50 messages
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25" rel="next"></a></li>
        </ul>
        </div>
        </div>
        <div class="notice">
        <p>You have 1 private message currently on hold because of full folder.<br/><a href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;release=1">Release all on-hold messages</a>… they will be re-sorted into the appropriate folder if enough space is made available.</p>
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
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=51">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:11:22+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="51"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=49">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:46+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="49"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=48">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:44+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="48"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=47">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:43+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="47"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=46">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:41+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="46"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=45">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:40+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="45"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=44">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:39+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="44"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=43">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:37+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="43"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=42">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:36+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="42"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=41">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:35+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="41"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=40">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:33+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="40"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=39">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:32+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="39"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=38">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:30+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="38"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=37">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:29+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="37"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=36">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:27+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="36"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=35">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:26+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="35"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=34">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:25+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="34"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=33">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:23+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="33"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=32">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:22+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="32"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=31">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:21+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="31"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=30">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:20+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="30"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=29">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:18+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="29"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=28">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:17+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="28"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=27">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:15+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="27"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=26">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:14+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="26"/></dd>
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
        50 messages
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25" rel="next"></a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798593088"/>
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
    uri: https://board.example/index.php
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:29 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - Index page</title>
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
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p class="right responsive-center time rightside">Last visit was: 2026-12-30T01:10:48+00:00</p>
        <p class="responsive-center time">It is currently 2026-12-30T01:11:29+00:00</p>
        <div class="action-bar compact">
        <a class="mark-read rightside" href="./index.php?hash=SECRET&amp;mark=forums&amp;mark_time=1798593089">Mark forums read</a>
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
      - Wed, 30 Dec 2026 01:11:29 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - User Control Panel - Edit global settings</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <dt><label for="timezone">My timezone:</label></dt>
        <dd id="tz_select_date">
        </dd>
        <dd>
        <select class="autowidth tz_select timezone" id="timezone" name="tz">
        <optgroup label="UTC-11:00 - 29 Dec 2026, 14:11">
        </optgroup>
        <optgroup label="UTC-10:00 - 29 Dec 2026, 15:11">
        </optgroup>
        <optgroup label="UTC-09:30 - 29 Dec 2026, 15:41">
        </optgroup>
        <optgroup label="UTC-09:00 - 29 Dec 2026, 16:11">
        </optgroup>
        <optgroup label="UTC-08:00 - 29 Dec 2026, 17:11">
        </optgroup>
        <optgroup label="UTC-07:00 - 29 Dec 2026, 18:11">
        </optgroup>
        <optgroup label="UTC-06:00 - 29 Dec 2026, 19:11">
        </optgroup>
        <optgroup label="UTC-05:00 - 29 Dec 2026, 20:11">
        </optgroup>
        <optgroup label="UTC-04:00 - 29 Dec 2026, 21:11">
        </optgroup>
        <optgroup label="UTC-03:30 - 29 Dec 2026, 21:41">
        </optgroup>
        <optgroup label="UTC-03:00 - 29 Dec 2026, 22:11">
        </optgroup>
        <optgroup label="UTC-02:00 - 29 Dec 2026, 23:11">
        </optgroup>
        <optgroup label="UTC-01:00 - 30 Dec 2026, 00:11">
        </optgroup>
        <optgroup label="UTC+00:00 - 30 Dec 2026, 01:11">
        <option selected="selected" value="UTC">UTC</option>
        </optgroup>
        <optgroup label="UTC+01:00 - 30 Dec 2026, 02:11">
        </optgroup>
        <optgroup label="UTC+02:00 - 30 Dec 2026, 03:11">
        </optgroup>
        <optgroup label="UTC+03:00 - 30 Dec 2026, 04:11">
        </optgroup>
        <optgroup label="UTC+03:30 - 30 Dec 2026, 04:41">
        </optgroup>
        <optgroup label="UTC+04:00 - 30 Dec 2026, 05:11">
        </optgroup>
        <optgroup label="UTC+04:30 - 30 Dec 2026, 05:41">
        </optgroup>
        <optgroup label="UTC+05:00 - 30 Dec 2026, 06:11">
        </optgroup>
        <optgroup label="UTC+05:30 - 30 Dec 2026, 06:41">
        </optgroup>
        <optgroup label="UTC+05:45 - 30 Dec 2026, 06:56">
        </optgroup>
        <optgroup label="UTC+06:00 - 30 Dec 2026, 07:11">
        </optgroup>
        <optgroup label="UTC+06:30 - 30 Dec 2026, 07:41">
        </optgroup>
        <optgroup label="UTC+07:00 - 30 Dec 2026, 08:11">
        </optgroup>
        <optgroup label="UTC+08:00 - 30 Dec 2026, 09:11">
        </optgroup>
        <optgroup label="UTC+08:45 - 30 Dec 2026, 09:56">
        </optgroup>
        <optgroup label="UTC+09:00 - 30 Dec 2026, 10:11">
        </optgroup>
        <optgroup label="UTC+09:30 - 30 Dec 2026, 10:41">
        </optgroup>
        <optgroup label="UTC+10:00 - 30 Dec 2026, 11:11">
        </optgroup>
        <optgroup label="UTC+10:30 - 30 Dec 2026, 11:41">
        </optgroup>
        <optgroup label="UTC+11:00 - 30 Dec 2026, 12:11">
        </optgroup>
        <optgroup label="UTC+12:00 - 30 Dec 2026, 13:11">
        </optgroup>
        <optgroup label="UTC+13:00 - 30 Dec 2026, 14:11">
        </optgroup>
        <optgroup label="UTC+13:45 - 30 Dec 2026, 14:56">
        </optgroup>
        <optgroup label="UTC+14:00 - 30 Dec 2026, 15:11">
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
        <input name="creation_time" type="hidden" value="1798593089"/>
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
      - Wed, 30 Dec 2026 01:11:31 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - User Control Panel - View messages</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <p>Folder is 100% full (50 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 50 messages
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25" rel="next"></a></li>
        </ul>
        </div>
        </div>
        <div class="notice">
        <p>You have 1 private message currently on hold because of full folder.<br/><a href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=0&amp;release=1">Release all on-hold messages</a>… they will be re-sorted into the appropriate folder if enough space is made available.</p>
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
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=51">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:11:22+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="51"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=49">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:46+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="49"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=48">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:44+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="48"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=47">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:43+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="47"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=46">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:41+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="46"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=45">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:40+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="45"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=44">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:39+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="44"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=43">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:37+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="43"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=42">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:36+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="42"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=41">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:35+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="41"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=40">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:33+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="40"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=39">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:32+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="39"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=38">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:30+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="38"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=37">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:29+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="37"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=36">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:27+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="36"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=35">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:26+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="35"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=34">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:25+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="34"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=33">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:23+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="33"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=32">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:22+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="32"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=31">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:21+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="31"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=30">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:20+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="30"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=29">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:18+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="29"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=28">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:17+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="28"/></dd>
        </dl>
        </li>
        <li class="row bg1">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=27">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:15+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="27"/></dd>
        </dl>
        </li>
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=0&amp;p=26">Hello</a>
        <br/>
        by <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">Alder</a> » 2026-12-30T01:10:14+00:00
        </div>
        </dt>
        <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="26"/></dd>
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
        50 messages
        <ul>
        <li class="active"><span>1</span></li>
        <li><a class="button" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25">2</a></li>
        <li class="arrow next"><a class="button button-icon-only" href="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=0&amp;st=0&amp;sk=t&amp;sd=d&amp;start=25" rel="next"></a></li>
        </ul>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798593091"/>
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
      - Wed, 30 Dec 2026 01:11:31 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - User Control Panel - Rules, folders &amp; settings</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <dd><label for="full_action2"><input id="full_action2" name="full_action" type="radio" value="2"/> Move to folder:</label> <select name="full_move_to"><option value="0">Inbox (50 out of 50 messages stored)</option></select></dd>
        <dd><label for="full_action3"><input checked="checked" id="full_action3" name="full_action" type="radio" value="3"/> Do not accept new messages (New messages will be held back until enough space is available)</label></dd>
        </dl>
        <dl>
        <dt><label>Default action:</label><br/><span>This action will be triggered if none of the above is applicable.</span></dt>
        <dd>Do not accept new messages (New messages will be held back until enough space is available)</dd>
        <dd><input class="button2" name="fullfolder" type="submit" value="Change"/></dd>
        </dl>
        </fieldset>
        </div>
        <input name="creation_time" type="hidden" value="1798593091"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=compose&u=58
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:32 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - User Control Panel - Compose message</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <button name="remove_u[58]" type="submit">
        </button>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </li>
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
        <input name="address_list[u][58]" type="hidden" value="to"/>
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
        <div><input name="creation_time" type="hidden" value="1798593092"/>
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
    body: username_list=&icon=0&subject=Preview&addbbcode20=100&message=%5Bb%5DThis+is+only+a+preview.%5B%2Fb%5D&address_list%5Bu%5D%5B58%5D=to&status_switch=0&creation_time=1798593092&form_token=SECRET&disable_smilies=on&disable_magic_url=on&preview=Preview
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Wed, 30 Dec 2026 01:11:33 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>(1) Test board - User Control Panel - Compose message</title>
        </head>
        <body class="nojs notouch section-ucp ltr" id="phpbb">
        <div class="wrap" id="wrap">
        <div id="page-header">
        <div class="navbar">
        <div class="inner">
        <ul class="nav-main linklist" id="nav-main">
        <li class="rightside" id="username_logged_in">
        <div class="header-profile dropdown-container">
        <a class="header-avatar dropdown-trigger" href="./ucp.php"> <span class="username">ModBot</span></a>
        <div class="dropdown">
        <ul class="dropdown-contents">
        <li>
        <a href="./ucp.php">
        <span>User Control Panel</span>
        </a>
        </li>
        <li>
        <a href="./memberlist.php?mode=viewprofile&amp;u=58">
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
        <div class="content"><strong class="text-strong">This is only a preview.</strong></div>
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
        <button name="remove_u[58]" type="submit">
        </button>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58">ModBot</a> </li>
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
        <input name="address_list[u][58]" type="hidden" value="to"/>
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
        <div><input name="creation_time" type="hidden" value="1798593093"/>
        <input name="form_token" type="hidden" value="SECRET"/>
        </div>
        </form>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
