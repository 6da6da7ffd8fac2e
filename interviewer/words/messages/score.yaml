tally:
  en: "{{ met }} of {{ total }} points{% if provisional %}, provisional{% endif %}"
  zh: "{{ total }} 个要点答到 {{ met }} 个{% if provisional %}（暂定）{% endif %}"
point:
  en: "{% if number %}({{ number }}) {% endif %}{% if missed %}{{ 'Missed' if number else 'The answer' }}: {% endif %}{{ claim }}"
  zh: "{% if number %}({{ number }}) {% endif %}{% if missed %}{{ '没答到' if number else '正确答案' }}：{% endif %}{{ claim }}"
mentioned: {en: "You touched on this, but the scorer could not confirm that you said it.", zh: 提到了，但没能确认你说出了这个结论。}
contradicted: {en: You said the reverse., zh: 你说反了。}
disputed:
  en: "You dispute this{% if reason %}: {{ reason }}{% else %}.{% endif %}"
  zh: "你对此有异议{% if reason %}：{{ reason }}{% else %}。{% endif %}"
misconception: {en: "A misconception:", zh: 这是一个误区：}
hidden:
  en: >-
    {{ count }} {{ 'part' if computed else 'point' }}{{ ' is' if count == 1 else 's are' }} still missing{% if computed %} or
    wrong: try again, or see the working{% else %}: add to your answer, or see which{% endif %} at the end.
  zh: "{% if computed %}还有 {{ count }} 小问没答或答错：可以再算一遍{% else %}还差 {{ count }} 个要点：可以补充回答{% endif %}，也可以等面试结束后查看。"
