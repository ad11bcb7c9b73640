# What Tapwright knows of model servers. `body` is JSON that is added to each request. A server that refuses one of
# these extras, or a schema, is asked again without.
providers:
  dashscope:
    url: https://dashscope.aliyuncs.com/compatible-mode/v1
    hosts: [aliyuncs.com]
    model: qwen3-vl-flash
    key_variable: DASHSCOPE_API_KEY
    body: '{"enable_thinking": false}'
    # Its JSON mode has been seen to drop coordinates.
    schema: false
    # Elsewhere this code means that the credit is used up.
    throttles_with: insufficient_quota
  dashscope-intl:
    url: https://dashscope-intl.aliyuncs.com/compatible-mode/v1
    model: qwen3-vl-flash
    key_variable: DASHSCOPE_API_KEY
    body: '{"enable_thinking": false}'
    schema: false
    throttles_with: insufficient_quota
  openai:
    url: https://api.openai.com/v1
    hosts: [api.openai.com]
    key_variable: OPENAI_API_KEY
    length_member: max_completion_tokens
    detail: original
  gemini:
    url: https://generativelanguage.googleapis.com/v1beta/openai
    hosts: [generativelanguage.googleapis.com]
    key_variable: GEMINI_API_KEY
  ollama:
    url: http://localhost:11434/v1
  llama.cpp:
    url: http://127.0.0.1:8080/v1
    body: '{"chat_template_kwargs": {"enable_thinking": false}}'

# The first whose pattern is found in a model's name says how it gives a place. Pictures are sent with sides that are
# multiples of `cell` and at most `pixels` in all, so that the server does not resize them again.
families:
  qwen-?2[._]?5|ui-tars-1[._]5: {coordinates: pixels, cell: 28, pixels: 1003520}
  qwen: {coordinates: thousandths, cell: 32}
  gemini|gemma: {coordinates: thousandths_yx}
  glm: {coordinates: thousandths, body: '{"thinking": {"type": "disabled"}}'}
  ui-tars|doubao: {coordinates: thousandths}
