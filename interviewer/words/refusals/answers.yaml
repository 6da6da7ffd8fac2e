unknown-scorer:
  en: "There is no scorer \"{{ name }}\". Set INTERVIEWER_SCORER to one of {{ choices | join(', ') }}."
  zh: "没有名为“{{ name }}”的评分器。INTERVIEWER_SCORER 可以设为 {{ choices | join('、') }}。"
notes-unclear:
  en: >-
    It is not clear which question the text from line {{ line }} answers. Put a heading with the question's id above each
    answer: {% for id in ids %}`## {{ id }}`{{ ', ' if not loop.last }}{% endfor %}.
  zh: >-
    看不出从第 {{ line }} 行开始的内容在回答哪道题。请在每个回答上方加一行带题目 id 的标题：{% for id in ids %}`## {{ id }}`{{ '、' if not loop.last }}{% endfor %}。
notes-answered-twice:
  en: "{{ id }} is answered twice, at lines {{ lines[0] }} and {{ lines[1] }}. Keep one answer, or correct a heading."
  zh: "{{ id }} 在第 {{ lines[0] }} 行和第 {{ lines[1] }} 行各有一份回答。请只保留一份，或者改正标题。"
download-declined:
  en: The models were not downloaded.
  zh: 没有下载模型。
models-unreachable:
  en: >-
    The models could not be downloaded ({{ problem }}). Set HF_ENDPOINT to a mirror of Hugging Face, or INTERVIEWER_MODELS
    to a folder that holds them.
  zh: 模型下载失败（{{ problem }}）。可以把 HF_ENDPOINT 设为 Hugging Face 的镜像，或者把 INTERVIEWER_MODELS 设为存放模型的文件夹。
model-folder-incomplete:
  en: "{{ folder }} lacks {{ files | join(', ') }}. Copy them from {{ repo }}, or unset INTERVIEWER_MODELS."
  zh: "{{ folder }} 里缺少 {{ files | join('、') }}。请从 {{ repo }} 复制过来，或者取消 INTERVIEWER_MODELS 的设置。"
model-damaged:
  en: "The model in {{ folder }} cannot be loaded: {{ problem | truncate(200) }}. If its files are damaged, delete them and fetch it again."
  zh: "无法加载 {{ folder }} 里的模型：{{ problem | truncate(200) }}。如果是文件损坏，请删除后重新获取。"
endpoint-misconfigured:
  en: >-
    {{ variable }} is missing or not valid. An endpoint needs INTERVIEWER_ENDPOINT (a URL such as http://localhost:8080/v1)
    and INTERVIEWER_ENDPOINT_MODEL, and may have INTERVIEWER_ENDPOINT_KEY and INTERVIEWER_ENDPOINT_TIMEOUT (seconds).
  zh: "{{ variable }} 没有设置或者不合法。使用接口评分需要设置 INTERVIEWER_ENDPOINT（形如 http://localhost:8080/v1 的地址）和 INTERVIEWER_ENDPOINT_MODEL，还可以设置 INTERVIEWER_ENDPOINT_KEY 和 INTERVIEWER_ENDPOINT_TIMEOUT（秒）。"
audio-not-installed:
  en: "Recordings need the audio extra. Run `pip install av transformers` where interviewer is installed."
  zh: 识别录音需要 audio 可选依赖。请在 interviewer 所在的环境里运行 `pip install av transformers`。
audio-unreadable:
  en: "{{ file }} cannot be read as a recording{% if problem %} ({{ problem }}){% endif %}. It may be cut short. Save it again as wav, mp3 or m4a."
  zh: "无法把 {{ file }} 当作录音读取{% if problem %}（{{ problem }}）{% endif %}，文件可能不完整。请重新保存为 wav、mp3 或 m4a。"
audio-too-long:
  en: "{{ file }} runs past {{ minutes }} minutes. Record each answer by itself, in about two."
  zh: "{{ file }} 超过了 {{ minutes }} 分钟。请每道题单独录音，两分钟左右即可。"
audio-silent:
  en: "{{ file }} is silent. Check the microphone, and record again."
  zh: "{{ file }} 里没有声音。请检查麦克风后重新录制。"
