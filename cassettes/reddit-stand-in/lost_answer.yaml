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
    body: api_type=json&text=Bob+is+lynched.+%5E%28ref+H4XN8TRB%29&thing_id=t3_zx
    headers: {}
    method: POST
    uri: http://reddit-stand-in.invalid/api/comment/?raw_json=1
  response:
    body:
      string: <html>Something went wrong.</html>
    headers:
      connection:
      - keep-alive
      content-length:
      - '34'
      content-type:
      - application/json; charset=UTF-8
      date:
      - Mon, 02 Mar 2026 12:00:00 GMT
      server:
      - modbot's stand-in for Reddit
    status:
      code: 502
      message: Bad Gateway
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
    uri: http://reddit-stand-in.invalid/user/ModBot/comments/?limit=100&sort=new&raw_json=1
  response:
    body:
      string: '{"kind": "Listing", "data": {"after": null, "before": null, "children":
        [{"kind": "t1", "data": {"id": "100", "subreddit": "ForumMafia", "author":
        "ModBot", "created": 1772481600.0, "created_utc": 1772452800.0, "edited":
        false, "distinguished": null, "stickied": false, "banned_by": null, "removal_reason":
        null, "author_fullname": "t2_zx", "name": "t1_100", "link_id": "t3_zx", "parent_id":
        "t3_zx", "body": "Bob is lynched. ^(ref H4XN8TRB)", "body_html": "<div class=\"md\"><p>Bob
        is lynched. <sup>ref H4XN8TRB</sup></p>\n</div>", "replies": ""}}, {"kind":
        "t1", "data": {"id": "zz", "subreddit": "ForumMafia", "author": "ModBot",
        "created": 1772481600.0, "created_utc": 1772452800.0, "edited": false, "distinguished":
        null, "stickied": false, "banned_by": null, "removal_reason": null, "author_fullname":
        "t2_zx", "name": "t1_zz", "link_id": "t3_zx", "parent_id": "t3_zx", "body":
        "No votes.", "body_html": "<div class=\"md\"><p>No votes.</p>\n</div>", "replies":
        ""}}]}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '974'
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
version: 1
