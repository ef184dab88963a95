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
    uri: http://reddit-stand-in.invalid/message/unread/?limit=100&mark=false&raw_json=1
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
    body: api_type=json&id=t4_zx
    headers: {}
    method: POST
    uri: http://reddit-stand-in.invalid/api/read_message/?raw_json=1
  response:
    body:
      string: '{}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '2'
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
    body: api_type=json&subject=Receipt+ref+W5PJ6SDF&text=You+will+kill+Bob.&to=Ann
    headers: {}
    method: POST
    uri: http://reddit-stand-in.invalid/api/compose/?raw_json=1
  response:
    body:
      string: '{"json": {"errors": []}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '24'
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
    uri: http://reddit-stand-in.invalid/message/sent/?limit=100&raw_json=1
  response:
    body:
      string: '{"kind": "Listing", "data": {"after": null, "before": null, "children":
        [{"kind": "t4", "data": {"id": "zy", "name": "t4_zy", "author": "ModBot",
        "author_fullname": "t2_zx", "dest": "Ann", "subject": "Receipt ref W5PJ6SDF",
        "body": "You will kill Bob.", "body_html": "<!-- SC_OFF --><div class=\"md\"><p>You
        will kill Bob.</p>\n</div><!-- SC_ON -->", "created_utc": 1772452800.0, "new":
        true, "was_comment": false, "replies": "", "distinguished": null}}]}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '456'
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
version: 1
