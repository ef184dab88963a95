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
    uri: http://reddit-stand-in.invalid/api/info/?id=t1_zx%2Ct1_zy&raw_json=1
  response:
    body:
      string: '{"kind": "Listing", "data": {"after": null, "before": null, "children":
        [{"kind": "t1", "data": {"id": "zx", "subreddit": "ForumMafia", "author":
        "Ann", "created": 1772481600.0, "created_utc": 1772452800.0, "edited": false,
        "distinguished": null, "stickied": false, "banned_by": null, "removal_reason":
        null, "author_fullname": "t2_zy", "name": "t1_zx", "link_id": "t3_zx", "parent_id":
        "t3_zx", "body": "**VOTE: Bob**", "body_html": "<div class=\"md\"><p><strong>VOTE:
        Bob</strong></p>\n</div>", "replies": ""}}, {"kind": "t1", "data": {"id":
        "zy", "subreddit": "ForumMafia", "author": "[deleted]", "created": 1772481600.0,
        "created_utc": 1772452800.0, "edited": false, "distinguished": null, "stickied":
        false, "banned_by": null, "removal_reason": null, "name": "t1_zy", "link_id":
        "t3_zx", "parent_id": "t1_zx", "body": "[deleted]", "body_html": "<div class=\"md\"><p>[deleted]</p>\n</div>",
        "replies": ""}}]}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '913'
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
version: 1
