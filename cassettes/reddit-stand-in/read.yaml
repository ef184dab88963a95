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
      - '999999.0'
      x-ratelimit-reset:
      - '600'
      x-ratelimit-used:
      - '1'
    status:
      code: 200
      message: OK
- request:
    body: api_type=json&children=zx&link_id=t3_zx&sort=new
    headers: {}
    method: POST
    uri: http://reddit-stand-in.invalid/api/morechildren/?raw_json=1
  response:
    body:
      string: '{"json": {"errors": [], "data": {"things": [{"kind": "t1", "data":
        {"id": "zx", "subreddit": "ForumMafia", "author": "Ann", "created": 1772481600.0,
        "created_utc": 1772452800.0, "edited": false, "distinguished": null, "stickied":
        false, "banned_by": null, "removal_reason": null, "author_fullname": "t2_zy",
        "name": "t1_zx", "link_id": "t3_zx", "parent_id": "t3_zx", "body": "**VOTE:
        Bob**", "body_html": "<div class=\"md\"><p><strong>VOTE: Bob</strong></p>\n</div>",
        "replies": ""}}, {"kind": "more", "data": {"count": 0, "name": "t1__", "id":
        "_", "parent_id": "t1_zx", "children": []}}]}}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '592'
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
    uri: http://reddit-stand-in.invalid/comments/zx/_/zx?limit=2048&sort=new&raw_json=1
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
        "before": null, "children": [{"kind": "t1", "data": {"id": "zx", "subreddit":
        "ForumMafia", "author": "Ann", "created": 1772481600.0, "created_utc": 1772452800.0,
        "edited": false, "distinguished": null, "stickied": false, "banned_by": null,
        "removal_reason": null, "author_fullname": "t2_zy", "name": "t1_zx", "link_id":
        "t3_zx", "parent_id": "t3_zx", "body": "**VOTE: Bob**", "body_html": "<div
        class=\"md\"><p><strong>VOTE: Bob</strong></p>\n</div>", "replies": {"kind":
        "Listing", "data": {"after": null, "before": null, "children": [{"kind": "more",
        "data": {"count": 0, "name": "t1__", "id": "_", "parent_id": "t1_zx", "children":
        []}}]}}}}]}}]'
    headers:
      connection:
      - keep-alive
      content-length:
      - '1279'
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
    uri: http://reddit-stand-in.invalid/r/ForumMafia/comments/?limit=100&raw_json=1
  response:
    body:
      string: '{"kind": "Listing", "data": {"after": null, "before": null, "children":
        [{"kind": "t1", "data": {"id": "zz", "subreddit": "ForumMafia", "author":
        "ModBot", "created": 1772481600.0, "created_utc": 1772452800.0, "edited":
        false, "distinguished": null, "stickied": false, "banned_by": null, "removal_reason":
        null, "author_fullname": "t2_zx", "name": "t1_zz", "link_id": "t3_zx", "parent_id":
        "t3_zx", "body": "No votes.", "body_html": "<div class=\"md\"><p>No votes.</p>\n</div>",
        "replies": ""}}, {"kind": "t1", "data": {"id": "zx", "subreddit": "ForumMafia",
        "author": "Ann", "created": 1772481600.0, "created_utc": 1772452800.0, "edited":
        false, "distinguished": null, "stickied": false, "banned_by": null, "removal_reason":
        null, "author_fullname": "t2_zy", "name": "t1_zx", "link_id": "t3_zx", "parent_id":
        "t3_zx", "body": "**VOTE: Bob**", "body_html": "<div class=\"md\"><p><strong>VOTE:
        Bob</strong></p>\n</div>", "replies": ""}}]}}'
    headers:
      connection:
      - keep-alive
      content-length:
      - '938'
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
version: 1
