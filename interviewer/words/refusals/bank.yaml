unknown-item:
  en: >-
    There is no {{ {'task': 'kernel task', 'question': 'spoken question', 'profile': 'profile', 'drill': 'drill', 'item': 'item'}[wanted] }} "{{ id }}".
    {% if close %}Did you mean {{ close | join(' or ') }}?{% else %}`interviewer list` shows them all.{% endif %}
  zh: >-
    题库里没有名为“{{ id }}”的{{ {'task': ' kernel 题', 'question': '口述题', 'profile': ' profile 题', 'drill': '计算题', 'item': '题目'}[wanted] }}。{% if close %}你是不是想找 {{ close | join(' 或 ') }}？{% else %}运行 `interviewer list` 可以查看全部题目。{% endif %}
bad-bank-file:
  en: "{{ file }}{% if where is number %}:{{ where }}{% elif where %}, at `{{ where }}`{% endif %}: {{ problem }}"
  zh: "{{ file }}{% if where is number %}:{{ where }}{% elif where %} 的 `{{ where }}`{% endif %}：{{ problem }}"
no-bugs:
  en: "{{ id }} has no seeded bugs{% if difficulty %} of difficulty {{ difficulty }}{% endif %}."
  zh: "{{ id }} 没有{% if difficulty %}难度为 {{ difficulty }} 的{% endif %}预埋 bug。"
