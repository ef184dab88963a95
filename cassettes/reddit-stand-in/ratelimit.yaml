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
      string: '{"json": {"errors": [["RATELIMIT", "Slow down. Come back in 9 minutes.",
        null]]}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '81'
      content-type:
      - application/json; charset=UTF-8
      date:
      - Mon, 02 Mar 2026 12:00:00 GMT
      server:
      - modbot's stand-in for Reddit
    status:
      code: 200
      message: OK
version: 1
