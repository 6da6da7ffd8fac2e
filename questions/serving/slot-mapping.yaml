title:
  en: Slot mapping
  zh: slot mapping
prompt:
  en: >-
    A kernel writes new keys and values into vLLM's paged KV cache. What is the slot mapping, how do you get from a
    token's position to its slot and from the slot to a block and offset, and what about padding tokens?
  zh: 一个 kernel 要把新的 key 和 value 写进 vLLM 的分页 KV cache。slot mapping 是什么？怎么从 token 的位置得到 slot，再从 slot 得到块号和偏移？padding 的 token 怎么处理？
level: 2
style: concept
skills: [kv-cache, indexing]
source:
  title: 'vLLM: the Triton kernel that writes the cache'
  url: https://github.com/vllm-project/vllm/blob/main/vllm/v1/attention/ops/triton_reshape_and_cache_flash.py
