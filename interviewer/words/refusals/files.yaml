no-such-file:
  en: "There is no file {{ file }}."
  zh: "找不到文件 {{ file }}。"
not-a-file:
  en: "{{ file }} is a folder. Name the files in it."
  zh: "{{ file }} 是目录，请指定里面的文件。"
unreadable-file:
  en: "{{ file }} cannot be read: {{ problem }}."
  zh: "无法读取 {{ file }}：{{ problem }}。"
unwritable-file:
  en: "{{ file }} cannot be written: {{ problem }}."
  zh: "无法写入 {{ file }}：{{ problem }}。"
file-too-large:
  en: "{{ file }} is over the limit of {{ megabytes }} MB for a kernel or notes."
  zh: "{{ file }} 太大了：kernel 和笔记不能超过 {{ megabytes }} MB。"
not-text:
  en: "{{ file }} is not a text file. Save it as plain text, in UTF-8, UTF-16 or GBK; a recording, as wav, mp3 or m4a."
  zh: "{{ file }} 不是文本文件。请另存为纯文本（UTF-8、UTF-16 或 GBK）；录音请存为 wav、mp3 或 m4a。"
wrong-language:
  en: "{{ id }} takes a {{ 'CUDA' if suffix == '.cu' else 'Triton' }} file ({{ suffix }}), and {{ file }} is not one. Check the task's id."
  zh: "{{ id }} 需要 {{ 'CUDA' if suffix == '.cu' else 'Triton' }} 文件（{{ suffix }}），{{ file }} 不是。请检查题目的 id。"
would-overwrite:
  en: "{{ file }} holds your own work, so it is not written over. Give `-o` another name."
  zh: "{{ file }} 里是你自己的作答或记录，不能覆盖。请给 `-o` 换一个文件名。"
