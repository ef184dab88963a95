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
    body: api_type=json&kind=self&sendreplies=False&sr=ForumMafia&text=Dawn.+%5E%28ref+D9YC3VGL%29&title=Day+2
    headers: {}
    method: POST
    uri: http://reddit-stand-in.invalid/api/submit/?raw_json=1
  response:
    body:
      string: '{"json": {"errors": [], "data": {"id": "zy", "name": "t3_zy", "drafts_count":
        0}}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '82'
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
    uri: http://reddit-stand-in.invalid/user/ModBot/submitted/?limit=100&sort=new&raw_json=1
  response:
    body:
      string: '{"kind": "Listing", "data": {"after": null, "before": null, "children":
        [{"kind": "t3", "data": {"id": "zy", "subreddit": "ForumMafia", "author":
        "ModBot", "created": 1772481600.0, "created_utc": 1772452800.0, "edited":
        false, "distinguished": null, "stickied": false, "banned_by": null, "removal_reason":
        null, "author_fullname": "t2_zx", "name": "t3_zy", "title": "Day 2", "selftext":
        "Dawn. ^(ref D9YC3VGL)", "selftext_html": "<!-- SC_OFF --><div class=\"md\"><p>Dawn.
        <sup>ref D9YC3VGL</sup></p>\n</div><!-- SC_ON -->", "locked": false, "archived":
        false}}, {"kind": "t3", "data": {"id": "zx", "subreddit": "ForumMafia", "author":
        "ModBot", "created": 1772481600.0, "created_utc": 1772452800.0, "edited":
        false, "distinguished": null, "stickied": false, "banned_by": null, "removal_reason":
        null, "author_fullname": "t2_zx", "name": "t3_zx", "title": "Day 1", "selftext":
        "The day begins. ^(ref K7QW2MZP)", "selftext_html": "<!-- SC_OFF --><div class=\"md\"><p>The
        day begins. <sup>ref K7QW2MZP</sup></p>\n</div><!-- SC_ON -->", "locked":
        false, "archived": false}}]}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '1072'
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
