interactions:
- request:
    body: grant_type=password
    headers: {}
    method: POST
    uri: http://reddit-stand-in.invalid/api/v1/access_token
  response:
    body:
      string: '{"access_token": "SCRUBBED", "token_type": "bearer", "expires_in":
        86400, "scope": "*"}'
    headers:
      connection:
      - close
      content-length:
      - '87'
      content-type:
      - application/json; charset=UTF-8
      date:
      - Mon, 02 Mar 2026 12:00:00 GMT
      server:
      - modbot's stand-in for Reddit
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://reddit-stand-in.invalid/api/v1/me?raw_json=1
  response:
    body:
      string: '{"name": "ModBot", "id": "zx", "accept_pms": true, "comment_karma":
        100}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '72'
      content-type:
      - application/json; charset=UTF-8
      date:
      - Mon, 02 Mar 2026 12:00:00 GMT
      server:
      - modbot's stand-in for Reddit
      x-ratelimit-remaining:
      - '999999.0'
      x-ratelimit-reset:
      - '600'
      x-ratelimit-used:
      - '1'
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://reddit-stand-in.invalid/message/unread/?mark=false&limit=1&raw_json=1
  response:
    body:
      string: '{"kind": "Listing", "data": {"after": null, "before": null, "children":
        [{"kind": "t4", "data": {"id": "zx", "name": "t4_zx", "author": "Ann", "author_fullname":
        "t2_zy", "dest": "ModBot", "subject": "[direct chat room]", "body": "KILL
        Bob", "body_html": "<!-- SC_OFF --><div class=\"md\"><p>KILL Bob</p>\n</div><!--
        SC_ON -->", "created_utc": 1772452800.0, "new": true, "was_comment": false,
        "replies": "", "distinguished": null}}]}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '434'
      content-type:
      - application/json; charset=UTF-8
      date:
      - Mon, 02 Mar 2026 12:00:00 GMT
      server:
      - modbot's stand-in for Reddit
      x-ratelimit-remaining:
      - '999998.0'
      x-ratelimit-reset:
      - '600'
      x-ratelimit-used:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://reddit-stand-in.invalid/r/ForumMafia/about/?raw_json=1
  response:
    body:
      string: '{"kind": "t5", "data": {"display_name": "ForumMafia", "subreddit_type":
        "public", "user_is_banned": false, "user_is_moderator": true}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '134'
      content-type:
      - application/json; charset=UTF-8
      date:
      - Mon, 02 Mar 2026 12:00:00 GMT
      server:
      - modbot's stand-in for Reddit
      x-ratelimit-remaining:
      - '999997.0'
      x-ratelimit-reset:
      - '600'
      x-ratelimit-used:
      - '3'
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://reddit-stand-in.invalid/r/ForumMafia/about/moderators/?raw_json=1
  response:
    body:
      string: '{"kind": "UserList", "data": {"children": [{"name": "ModBot", "mod_permissions":
        ["all"]}]}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '92'
      content-type:
      - application/json; charset=UTF-8
      date:
      - Mon, 02 Mar 2026 12:00:00 GMT
      server:
      - modbot's stand-in for Reddit
      x-ratelimit-remaining:
      - '999996.0'
      x-ratelimit-reset:
      - '600'
      x-ratelimit-used:
      - '4'
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://reddit-stand-in.invalid/comments/zx/?limit=2048&sort=new&raw_json=1
  response:
    body:
      string: '[{"kind": "Listing", "data": {"after": null, "before": null, "children":
        [{"kind": "t3", "data": {"id": "zx", "subreddit": "ForumMafia", "author":
        "ModBot", "created": 1772481600.0, "created_utc": 1772452800.0, "edited":
        false, "distinguished": null, "stickied": false, "banned_by": null, "removal_reason":
        null, "author_fullname": "t2_zx", "name": "t3_zx", "title": "Day 1", "selftext":
        "The day begins. ^(ref K7QW2MZP)", "selftext_html": "<!-- SC_OFF --><div class=\"md\"><p>The
        day begins. <sup>ref K7QW2MZP</sup></p>\n</div><!-- SC_ON -->", "locked":
        false, "archived": false}}]}}, {"kind": "Listing", "data": {"after": null,
        "before": null, "children": [{"kind": "t1", "data": {"id": "zz", "subreddit":
        "ForumMafia", "author": "ModBot", "created": 1772481600.0, "created_utc":
        1772452800.0, "edited": false, "distinguished": null, "stickied": false, "banned_by":
        null, "removal_reason": null, "author_fullname": "t2_zx", "name": "t1_zz",
        "link_id": "t3_zx", "parent_id": "t3_zx", "body": "No votes.", "body_html":
        "<div class=\"md\"><p>No votes.</p>\n</div>", "replies": ""}}, {"kind": "more",
        "data": {"count": 1, "name": "t1_zx", "id": "zx", "parent_id": "t3_zx", "children":
        ["zx"]}}]}}]'
    headers:
      connection:
      - keep-alive
      content-length:
      - '1195'
      content-type:
      - application/json; charset=UTF-8
      date:
      - Mon, 02 Mar 2026 12:00:00 GMT
      server:
      - modbot's stand-in for Reddit
      x-ratelimit-remaining:
      - '999995.0'
      x-ratelimit-reset:
      - '600'
      x-ratelimit-used:
      - '5'
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://reddit-stand-in.invalid/user/Ann/about/?raw_json=1
  response:
    body:
      string: '{"kind": "t2", "data": {"name": "Ann", "id": "zy", "accept_pms": true,
        "comment_karma": 100}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '93'
      content-type:
      - application/json; charset=UTF-8
      date:
      - Mon, 02 Mar 2026 12:00:00 GMT
      server:
      - modbot's stand-in for Reddit
      x-ratelimit-remaining:
      - '999994.0'
      x-ratelimit-reset:
      - '600'
      x-ratelimit-used:
      - '6'
    status:
      code: 200
      message: OK
version: 1
