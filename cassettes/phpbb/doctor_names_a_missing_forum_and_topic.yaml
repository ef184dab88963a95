notes:
  began: 2026-12-26 09:50:23.452878+00:00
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
  crowd: []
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
      - Sat, 26 Dec 2026 09:50:23 GMT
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
        <input name="creation_time" type="hidden" value="1798278623"/>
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
    body: username=TapeBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798278623&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:27 GMT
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
      - Sat, 26 Dec 2026 09:50:27 GMT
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
        <p class="right responsive-center time rightside">Last visit was: 2026-12-26T09:50:27+00:00</p>
        <p class="responsive-center time">It is currently 2026-12-26T09:50:27+00:00</p>
        <div class="action-bar compact">
        <a class="mark-read rightside" href="./index.php?hash=SECRET&amp;mark=forums&amp;mark_time=1798278627">Mark forums read</a>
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
      - Sat, 26 Dec 2026 09:50:27 GMT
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
        <p class="right responsive-center time rightside">Last visit was: 2026-12-26T09:50:27+00:00</p>
        <p class="responsive-center time">It is currently 2026-12-26T09:50:27+00:00</p>
        <div class="action-bar compact">
        <a class="mark-read rightside" href="./index.php?hash=SECRET&amp;mark=forums&amp;mark_time=1798278627">Mark forums read</a>
        </div>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
- request:
    method: GET
    uri: https://board.example/posting.php?mode=post&f=99999
    body: ''
    headers: {}
  response:
    status:
      code: 404
      message: Not Found
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:28 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Information</title>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=99999999
    body: ''
    headers: {}
  response:
    status:
      code: 404
      message: Not Found
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:28 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Information</title>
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
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=99999999
    body: ''
    headers: {}
  response:
    status:
      code: 404
      message: Not Found
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:29 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Information</title>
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
    uri: https://board.example/posting.php?mode=reply&t=99999999
    body: ''
    headers: {}
  response:
    status:
      code: 404
      message: Not Found
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:29 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - Information</title>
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
    uri: https://board.example/ucp.php?i=ucp_prefs&mode=personal
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:30 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - User Control Panel - Edit global settings</title>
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
        <optgroup label="UTC-11:00 - 25 Dec 2026, 22:50">
        </optgroup>
        <optgroup label="UTC-10:00 - 25 Dec 2026, 23:50">
        </optgroup>
        <optgroup label="UTC-09:30 - 26 Dec 2026, 00:20">
        </optgroup>
        <optgroup label="UTC-09:00 - 26 Dec 2026, 00:50">
        </optgroup>
        <optgroup label="UTC-08:00 - 26 Dec 2026, 01:50">
        </optgroup>
        <optgroup label="UTC-07:00 - 26 Dec 2026, 02:50">
        </optgroup>
        <optgroup label="UTC-06:00 - 26 Dec 2026, 03:50">
        </optgroup>
        <optgroup label="UTC-05:00 - 26 Dec 2026, 04:50">
        </optgroup>
        <optgroup label="UTC-04:00 - 26 Dec 2026, 05:50">
        </optgroup>
        <optgroup label="UTC-03:30 - 26 Dec 2026, 06:20">
        </optgroup>
        <optgroup label="UTC-03:00 - 26 Dec 2026, 06:50">
        </optgroup>
        <optgroup label="UTC-02:00 - 26 Dec 2026, 07:50">
        </optgroup>
        <optgroup label="UTC-01:00 - 26 Dec 2026, 08:50">
        </optgroup>
        <optgroup label="UTC+00:00 - 26 Dec 2026, 09:50">
        <option selected="selected" value="UTC">UTC</option>
        </optgroup>
        <optgroup label="UTC+01:00 - 26 Dec 2026, 10:50">
        </optgroup>
        <optgroup label="UTC+02:00 - 26 Dec 2026, 11:50">
        </optgroup>
        <optgroup label="UTC+03:00 - 26 Dec 2026, 12:50">
        </optgroup>
        <optgroup label="UTC+03:30 - 26 Dec 2026, 13:20">
        </optgroup>
        <optgroup label="UTC+04:00 - 26 Dec 2026, 13:50">
        </optgroup>
        <optgroup label="UTC+04:30 - 26 Dec 2026, 14:20">
        </optgroup>
        <optgroup label="UTC+05:00 - 26 Dec 2026, 14:50">
        </optgroup>
        <optgroup label="UTC+05:30 - 26 Dec 2026, 15:20">
        </optgroup>
        <optgroup label="UTC+05:45 - 26 Dec 2026, 15:35">
        </optgroup>
        <optgroup label="UTC+06:00 - 26 Dec 2026, 15:50">
        </optgroup>
        <optgroup label="UTC+06:30 - 26 Dec 2026, 16:20">
        </optgroup>
        <optgroup label="UTC+07:00 - 26 Dec 2026, 16:50">
        </optgroup>
        <optgroup label="UTC+08:00 - 26 Dec 2026, 17:50">
        </optgroup>
        <optgroup label="UTC+08:45 - 26 Dec 2026, 18:35">
        </optgroup>
        <optgroup label="UTC+09:00 - 26 Dec 2026, 18:50">
        </optgroup>
        <optgroup label="UTC+09:30 - 26 Dec 2026, 19:20">
        </optgroup>
        <optgroup label="UTC+10:00 - 26 Dec 2026, 19:50">
        </optgroup>
        <optgroup label="UTC+10:30 - 26 Dec 2026, 20:20">
        </optgroup>
        <optgroup label="UTC+11:00 - 26 Dec 2026, 20:50">
        </optgroup>
        <optgroup label="UTC+12:00 - 26 Dec 2026, 21:50">
        </optgroup>
        <optgroup label="UTC+13:00 - 26 Dec 2026, 22:50">
        </optgroup>
        <optgroup label="UTC+13:45 - 26 Dec 2026, 23:35">
        </optgroup>
        <optgroup label="UTC+14:00 - 26 Dec 2026, 23:50">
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
        <input name="creation_time" type="hidden" value="1798278630"/>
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
      - Sat, 26 Dec 2026 09:50:32 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - User Control Panel - View messages</title>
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
        <div><input name="creation_time" type="hidden" value="1798278632"/>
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
      - Sat, 26 Dec 2026 09:50:32 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - User Control Panel - Rules, folders &amp; settings</title>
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
        <input name="creation_time" type="hidden" value="1798278632"/>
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
    uri: https://board.example/ucp.php?i=pm&mode=compose&u=59
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:33 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - User Control Panel - Compose message</title>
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
        <button name="remove_u[59]" type="submit">
        </button>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> </li>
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
        <input name="address_list[u][59]" type="hidden" value="to"/>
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
        <div><input name="creation_time" type="hidden" value="1798278633"/>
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
    body: username_list=&icon=0&subject=Preview&addbbcode20=100&message=%5Bb%5DThis+is+only+a+preview.%5B%2Fb%5D&address_list%5Bu%5D%5B59%5D=to&status_switch=0&creation_time=1798278633&form_token=SECRET&disable_smilies=on&disable_magic_url=on&preview=Preview
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Sat, 26 Dec 2026 09:50:34 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test Board - User Control Panel - Compose message</title>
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
        <button name="remove_u[59]" type="submit">
        </button>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=59">TapeBot</a> </li>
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
        <input name="address_list[u][59]" type="hidden" value="to"/>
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
        <div><input name="creation_time" type="hidden" value="1798278634"/>
        <input name="form_token" type="hidden" value="SECRET"/>
        </div>
        </form>
        </div>
        </div>
        <div>
        </div>
        </body>
        </html>
