notes:
  began: 2026-12-31 02:42:04.826308+00:00
  cast:
    url: https://board.example/
    section: '2'
    bot: TapeBot
    players:
    - Tess
    - Theo
    password: SECRET
    private_section: null
    plain: null
    newcomer: null
    hermit: null
    banned: null
  crowd:
  - did: empty_inbox | Tess
    answer: null
  - did: received | Tess
    answer:
    - You are :)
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
      - Thu, 31 Dec 2026 02:42:06 GMT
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
        <input name="creation_time" type="hidden" value="1798684926"/>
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
    body: username=TapeBot&password=SECRET&redirect=.%2Fucp.php%3Fmode%3Dlogin%26sid%3DSECRET&redirect=index.php&creation_time=1798684926&form_token=SECRET&sid=SECRET&autologin=on&login=Login
    headers: {}
  response:
    status:
      code: 302
      message: Found
    headers:
      date:
      - Thu, 31 Dec 2026 02:42:08 GMT
      location:
      - https://board.example/index.php?sid=SECRET
      content-type:
      - text/html; charset=UTF-8
    body:
      string: ''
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
      - Thu, 31 Dec 2026 02:42:08 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test board - Viewing profile - Tess</title>
        <link href="https://board.example/memberlist.php?mode=viewprofile&amp;u=60" rel="canonical"/>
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
        <dt>PM:</dt> <dd><a href="./ucp.php?i=pm&amp;mode=compose&amp;u=60">Send private message</a></dd> </dl>
        </div>
        <div class="column2">
        <h3>User statistics</h3>
        <dl class="details">
        <dt>Joined:</dt> <dd>2026-12-31T02:41:59+00:00</dd>
        <dt>Last active:</dt> <dd>2026-12-31T02:42:06+00:00</dd>
        <dt>Warnings: </dt>
        <dd><strong>0</strong> [ <a href="./mcp.php?i=notes&amp;mode=user_notes&amp;u=60&amp;sid=SECRET">View user notes</a>  ]</dd>
        <dt>Total posts:</dt>
        <dd>5 | <strong><a href="./search.php?author_id=60&amp;sr=posts">Search user’s posts</a></strong> <br/>(100.00% of all posts / 5.00 posts per day)</dd>
        <dt>Most active forum:</dt> <dd> - </dd>
        <dt>Most active topic:</dt> <dd> - </dd>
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
    uri: https://board.example/ucp.php?i=pm&mode=compose&u=60
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Thu, 31 Dec 2026 02:42:09 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test board - User Control Panel - Compose message</title>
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
        <button name="remove_u[60]" type="submit">
        </button>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">Tess</a> </li>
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
        <div><input name="creation_time" type="hidden" value="1798684929"/>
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
    body: username_list=&icon=0&subject=Long+title+Long+title+Long+ti%E2%80%A6+title+Long+title+ref+S8S8S8S8&addbbcode20=100&message=You+are+%3A%29&address_list%5Bu%5D%5B60%5D=to&status_switch=0&creation_time=1798684929&form_token=SECRET&disable_smilies=on&disable_magic_url=on&post=Submit
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Thu, 31 Dec 2026 02:42:10 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>Test board - User Control Panel - Information</title>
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
        <div class="panel" id="message">
        <div class="inner">
        <h2 class="message-title">Information</h2>
        <p>This message has been sent successfully.<br/><br/><a href="./ucp.php?i=pm&amp;mode=view&amp;p=1">View your submitted private message</a><br/><br/><a href="./ucp.php?i=pm&amp;folder=outbox">Return to your “Outbox” folder</a></p>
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
    uri: https://board.example/ucp.php?i=pm&folder=outbox&sk=t&sd=d&st=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Thu, 31 Dec 2026 02:42:10 GMT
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
        <h2>View messages: Outbox</h2>
        <form action="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=-2" id="viewfolder" method="post">
        <div class="panel">
        <div class="inner">
        <p>Folder is 2% full (1 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=-2&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 1 message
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
        <ul class="topiclist cplist pmlist responsive-show-all missing-column">
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=-2&amp;p=1">Long title Long title Long ti… title Long title ref S8S8S8S8</a>
        <br/>
        To <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">Tess</a>
        </div>
        </dt>
        <dd class="info"><span>Sent: 2026-12-31T02:42:10+00:00</span></dd> <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="1"/></dd>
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
        <label>Sort by: <select id="sk" name="sk"><option selected="selected" value="t">Post time</option><option value="s">Subject</option></select></label>
        <label>Direction: <select id="sd" name="sd"><option value="a">Ascending</option><option selected="selected" value="d">Descending</option></select></label>
        <hr class="dashed"/>
        <input class="button2" name="sort" type="submit" value="Go"/>
        </fieldset>
        </div>
        </div>
        </div>
        <input name="cur_folder_id" type="hidden" value="-2"/>
        <div class="pagination">
        1 message
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798684930"/>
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
    uri: https://board.example/ucp.php?i=pm&folder=outbox&sk=t&sd=d&st=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Thu, 31 Dec 2026 02:42:11 GMT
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
        <h2>View messages: Outbox</h2>
        <form action="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=-2" id="viewfolder" method="post">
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
        <div><input name="creation_time" type="hidden" value="1798684931"/>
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
    uri: https://board.example/ucp.php?i=pm&folder=sentbox&sk=t&sd=d&st=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Thu, 31 Dec 2026 02:42:11 GMT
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
        <h2>View messages: Sent messages</h2>
        <form action="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=-1" id="viewfolder" method="post">
        <div class="panel">
        <div class="inner">
        <p>Folder is 2% full (1 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=-1&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 1 message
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
        <ul class="topiclist cplist pmlist responsive-show-all missing-column">
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=-1&amp;p=1">Long title Long title Long ti… title Long title ref S8S8S8S8</a>
        <br/>
        To <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">Tess</a>
        </div>
        </dt>
        <dd class="info"><span>Sent: 2026-12-31T02:42:10+00:00</span></dd> <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="1"/></dd>
        </dl>
        </li>
        </ul>
        <fieldset class="display-actions">
        <div class="left-box"><label for="export_option">Export this view: <select id="export_option" name="export_option"><option value="CSV">Export as CSV</option><option value="CSV_EXCEL">Export as CSV (Excel)</option><option value="XML">Export as XML</option></select></label> <input class="button2" name="submit_export" type="submit" value="Go"/><br/></div>
        <select name="mark_option"><option value="mark_important">Mark/Unmark as important</option><option value="delete_marked">Delete marked</option><option value="0">Move marked to Inbox</option></select> <input class="button2" name="submit_mark" type="submit" value="Go"/>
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
        <label>Sort by: <select id="sk" name="sk"><option selected="selected" value="t">Post time</option><option value="s">Subject</option></select></label>
        <label>Direction: <select id="sd" name="sd"><option value="a">Ascending</option><option selected="selected" value="d">Descending</option></select></label>
        <hr class="dashed"/>
        <input class="button2" name="sort" type="submit" value="Go"/>
        </fieldset>
        </div>
        </div>
        </div>
        <input name="cur_folder_id" type="hidden" value="-1"/>
        <div class="pagination">
        1 message
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798684931"/>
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
    uri: https://board.example/ucp.php?i=pm&folder=outbox&sk=t&sd=d&st=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Thu, 31 Dec 2026 02:42:12 GMT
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
        <h2>View messages: Outbox</h2>
        <form action="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=-2" id="viewfolder" method="post">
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
        <div><input name="creation_time" type="hidden" value="1798684932"/>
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
    uri: https://board.example/ucp.php?i=pm&folder=sentbox&sk=t&sd=d&st=0
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Thu, 31 Dec 2026 02:42:12 GMT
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
        <h2>View messages: Sent messages</h2>
        <form action="./ucp.php?i=pm&amp;mode=view&amp;action=view_folder&amp;f=-1" id="viewfolder" method="post">
        <div class="panel">
        <div class="inner">
        <p>Folder is 2% full (1 out of 50 messages stored)</p>
        <div class="action-bar bar-top">
        <a class="button" href="./ucp.php?i=pm&amp;mode=compose">
        <span>New PM</span>
        </a>
        <div class="pagination">
        <a class="mark" href="./ucp.php?i=ucp_pm&amp;mode=view&amp;folder=-1&amp;mark=all&amp;token=SECRET">Mark all messages read</a> • 1 message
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
        <ul class="topiclist cplist pmlist responsive-show-all missing-column">
        <li class="row bg2">
        <dl class="row-item pm_read">
        <dt>
        <div class="list-inner">
        <a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;f=-1&amp;p=1">Long title Long title Long ti… title Long title ref S8S8S8S8</a>
        <br/>
        To <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=60">Tess</a>
        </div>
        </dt>
        <dd class="info"><span>Sent: 2026-12-31T02:42:10+00:00</span></dd> <dd class="mark"><input name="marked_msg_id[]" type="checkbox" value="1"/></dd>
        </dl>
        </li>
        </ul>
        <fieldset class="display-actions">
        <div class="left-box"><label for="export_option">Export this view: <select id="export_option" name="export_option"><option value="CSV">Export as CSV</option><option value="CSV_EXCEL">Export as CSV (Excel)</option><option value="XML">Export as XML</option></select></label> <input class="button2" name="submit_export" type="submit" value="Go"/><br/></div>
        <select name="mark_option"><option value="mark_important">Mark/Unmark as important</option><option value="delete_marked">Delete marked</option><option value="0">Move marked to Inbox</option></select> <input class="button2" name="submit_mark" type="submit" value="Go"/>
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
        <label>Sort by: <select id="sk" name="sk"><option selected="selected" value="t">Post time</option><option value="s">Subject</option></select></label>
        <label>Direction: <select id="sd" name="sd"><option value="a">Ascending</option><option selected="selected" value="d">Descending</option></select></label>
        <hr class="dashed"/>
        <input class="button2" name="sort" type="submit" value="Go"/>
        </fieldset>
        </div>
        </div>
        </div>
        <input name="cur_folder_id" type="hidden" value="-1"/>
        <div class="pagination">
        1 message
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        </div>
        </div>
        <div><input name="creation_time" type="hidden" value="1798684932"/>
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
