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
    body: api_type=json&text=One+vote.&thing_id=t3_zx
    headers: {}
    method: POST
    uri: http://reddit-stand-in.invalid/api/comment/?raw_json=1
  response:
    body:
      string: '{"json": {"errors": [], "data": {"things": [{"kind": "t1", "data":
        {"id": "100", "subreddit": "ForumMafia", "author": "ModBot", "created": 1772481600.0,
        "created_utc": 1772452800.0, "edited": false, "distinguished": null, "stickied":
        false, "banned_by": null, "removal_reason": null, "author_fullname": "t2_zx",
        "name": "t1_100", "link_id": "t3_zx", "parent_id": "t3_zx", "body": "One vote.",
        "body_html": "<div class=\"md\"><p>One vote.</p>\n</div>", "replies": ""}}]}}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '471'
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
    body: api_type=json&how=yes&id=t1_100&sticky=True
    headers: {}
    method: POST
    uri: http://reddit-stand-in.invalid/api/distinguish/?raw_json=1
  response:
    body:
      string: '{"json": {"errors": [], "data": {"things": [{"kind": "t1", "data":
        {"id": "100", "subreddit": "ForumMafia", "author": "ModBot", "created": 1772481600.0,
        "created_utc": 1772452800.0, "edited": false, "distinguished": "moderator",
        "stickied": true, "banned_by": null, "removal_reason": null, "author_fullname":
        "t2_zx", "name": "t1_100", "link_id": "t3_zx", "parent_id": "t3_zx", "body":
        "One vote.", "body_html": "<div class=\"md\"><p>One vote.</p>\n</div>", "replies":
        ""}}]}}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '477'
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
    body: api_type=json&text=Two+votes.&thing_id=t1_100
    headers: {}
    method: POST
    uri: http://reddit-stand-in.invalid/api/editusertext/?raw_json=1
  response:
    body:
      string: '{"json": {"errors": [], "data": {"things": [{"kind": "t1", "data":
        {"id": "100", "subreddit": "ForumMafia", "author": "ModBot", "created": 1772481600.0,
        "created_utc": 1772452800.0, "edited": false, "distinguished": "moderator",
        "stickied": true, "banned_by": null, "removal_reason": null, "author_fullname":
        "t2_zx", "name": "t1_100", "link_id": "t3_zx", "parent_id": "t3_zx", "body":
        "Two votes.", "body_html": "<div class=\"md\"><p>Two votes.</p>\n</div>",
        "replies": ""}}]}}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '479'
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
    body: api_type=json&id=t3_zx
    headers: {}
    method: POST
    uri: http://reddit-stand-in.invalid/api/lock/?raw_json=1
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
      - '999996.0'
      x-ratelimit-reset:
      - '600'
      x-ratelimit-used:
      - '4'
    status:
      code: 200
      message: OK
- request:
    body: api_type=json&id=t3_zx
    headers: {}
    method: POST
    uri: http://reddit-stand-in.invalid/api/unlock/?raw_json=1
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
    uri: http://reddit-stand-in.invalid/api/info/?id=t1_100&raw_json=1
  response:
    body:
      string: '{"kind": "Listing", "data": {"after": null, "before": null, "children":
        [{"kind": "t1", "data": {"id": "100", "subreddit": "ForumMafia", "author":
        "ModBot", "created": 1772481600.0, "created_utc": 1772452800.0, "edited":
        false, "distinguished": "moderator", "stickied": true, "banned_by": null,
        "removal_reason": null, "author_fullname": "t2_zx", "name": "t1_100", "link_id":
        "t3_zx", "parent_id": "t3_zx", "body": "Two votes.", "body_html": "<div class=\"md\"><p>Two
        votes.</p>\n</div>", "replies": ""}}]}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '507'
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
