notes:
  began: 2026-12-25 13:00:19.095254+00:00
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
    answer: '12'
version: 1
interactions:
- request:
    method: GET
    uri: https://board.example/viewtopic.php?sk=t&sd=a&st=0&t=12
    body: ''
    headers: {}
  response:
    status:
      code: 200
      message: OK
    headers:
      date:
      - Fri, 25 Dec 2026 13:00:22 GMT
      content-type:
      - text/html; charset=UTF-8
    body:
      string: |-
        <!DOCTYPE html>
        <html dir="ltr" lang="en-gb">
        <head>
        <title>A game - Mafia Test Board</title>
        <link href="https://board.example/viewtopic.php?t=12" rel="canonical"/>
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
        <h2 class="topic-title"><a href="./viewtopic.php?t=12&amp;sid=SECRET">A game</a></h2>
        <div>Description of your first forum.<br/></div>
        <p>
        <strong>Moderators:</strong> <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=58&amp;sid=SECRET">ModBot</a>, <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83&amp;sid=SECRET">TapeBot</a>
        </p>
        <div class="action-bar bar-top">
        <a class="button" href="./posting.php?mode=reply&amp;t=12&amp;sid=SECRET">
        <span>Post Reply</span>
        </a>
        <div class="pagination">
        1 post
        • Page <strong>1</strong> of <strong>1</strong>
        </div>
        </div>
        <div class="post has-profile bg2 online" id="p23">
        <div class="inner">
        <dl class="postprofile" id="profile23">
        <dt class="no-profile-rank no-avatar">
        <div class="avatar-container">
        </div>
        <a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83&amp;sid=SECRET">TapeBot</a> </dt>
        </dl>
        <div class="postbody">
        <div id="post_content23">
        <h3 class="first">
        <a href="./viewtopic.php?p=23&amp;sid=SECRET#p23">A game</a>
        </h3>
        <p class="author">
        <a class="unread" href="./viewtopic.php?p=23&amp;sid=SECRET#p23">
        </a>
        <span class="responsive-hide">by <strong><a class="username" href="./memberlist.php?mode=viewprofile&amp;u=83&amp;sid=SECRET">TapeBot</a></strong> » </span><time datetime="2026-12-25T13:00:21+00:00">Fri Dec 25, 2026 1:00 pm</time>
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
