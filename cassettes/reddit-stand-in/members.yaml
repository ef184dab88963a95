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
    uri: http://reddit-stand-in.invalid/user/ann/about/?raw_json=1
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
    uri: http://reddit-stand-in.invalid/user/Nobody/about/?raw_json=1
  response:
    body:
      string: '{"error": 404, "message": "Not Found"}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '38'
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
      code: 404
      message: Not Found
version: 1
