"""What a column's name says of its use, in many languages."""

import re
from bisect import bisect_left
from collections.abc import Collection
from enum import Enum, auto
from functools import lru_cache


class Role(Enum):
    """A name of several words, such as "example meaning", has the earliest of their roles."""

    BOOKS = auto()  # It keeps the books: a number, a lesson, an address.
    GRAMMAR = auto()
    EXAMPLE = auto()
    READING = auto()
    NOTE = auto()
    FORM = auto()  # Another form of the word.
    BACK = auto()
    LANGUAGE = auto()
    FRONT = auto()
    OTHER = auto()  # A column's name that says nothing of its use.
    MISNAMED = auto()  # Its name keeps the books, but it holds words.


SIDES = frozenset((Role.FRONT, Role.BACK, Role.LANGUAGE, Role.OTHER))
NAMES = {
    Role.BOOKS: """
        id guid uuid key no nr num index idx rank tag deck lesson unit chapter week day level page
        category topic theme section group set date time created updated score count frequency freq
        weight status difficulty audio sound mp3 image img picture photo url link file hsk jlpt cefr
        userid language lang lektion lekce unité unidad unidade unità chapitre capítulo woche teil
        kapitel kategorie thema seite nummer bild leçon catégorie niveau thème lección categoría
        nivel tema lição categoria lezione livello lekcja poziom lp stage box grade due interval
        ease timestamp emoji icon slug order serial sno stufe liste lectio kategoria stt номер урок
        тема уровень 番号 序号 编号 序號 課 单元 번호 分类 分類 カテゴリ session exercise module
        topik pelajaran bab bài kategori ders ünite seviye konu sira numara numero número numéro nro
        les hoofdstuk lekcia rozdział dział strona oldal lecke kapittel категория раздел группа
        частота изображение аудио 课 课程 级别 等级 类别 章节 图片 音频 词频 频率 レベル 音声 画像
        카테고리 분류 단원 레벨 난이도 일차 priority review subject star known learned wrong
        incorrect version modified length position seq ref row path filename
    """,
    Role.GRAMMAR: """
        partofspeech declension tense type pos class part speech gender article grammar wortart typ
        genus artikel geschlecht genre nature tipo género gênero genere clase classe artículo rodzaj
        род часть речи 品詞 词性 詞性 품사 loại wordclass woordsoort lidwoord geslacht ordklasse
        ordklass szófaj türü tür druh rod articolo artigo gramática grammaire grammatik część mowy
        kelas sanaluokka 词类 詞類 类型 性別
    """,
    Role.EXAMPLE: """
        example ex sentence usage context sample beispiel beispielsatz satz exemple ejemplo exemplo
        esempio voorbeeld przykład zdanie пример приклад örnek 例文 例句 예문 dụ cümle contoh
        kalimat eksempel exempel esimerkki példa příklad príklad věta primer exemplu παράδειγμα
        предложение речення контекст مثال דוגמה ตัวอย่าง उदाहरण oración collocation usecase 例 例子
        句子 造句 用例 문장 예시
    """,
    Role.READING: """
        okunuş okunuşu telaffuz fonetik fonética phonétique kiejtés výslovnost uttal вимова reading
        pronunciation pronounce phonetic transcription transliteration translit ipa kana hiragana
        katakana furigana yomi romaji pinyin zhuyin jyutping romanization romanisation romanized
        roman aussprache lautschrift lesung prononciation pronunciación pronúncia pronuncia
        transliteração uitspraak wymowa транскрипция произношение чтение 読み 読み方 よみ ふりがな
        かな ひらがな 仮名 発音 拼音 音标 音標 注音 读音 假名 발음 phiên onyomi kunyomi bopomofo
        romaja phonics phonemic spoken lautung umschrift transkription transcripción trascrizione
        transkrypcja udtale uttale ääntäminen pronunție pelafalan bacaan προφορά транслит
        транскрипція تلفظ النطق הגייה คำอ่าน उच्चारण 音読み 訓読み ローマ字 カタカナ フリガナ 發音
        讀音 发音 平假名 罗马音 읽기 음독 훈독 병음 요미가나 히라가나
    """,
    Role.NOTE: """
        note hint comment remark extra mnemonic info notiz notizen hinweis anmerkung bemerkung
        kommentar remarque commentaire nota comentario uwagi примечание 備考 メモ 备注 備註 비고
        etymology tip memo merkhilfe eselsbrücke opmerking poznámka notatka megjegyzés notlar
        catatan keterangan observação комментарий заметка примітка 笔记 注释 词根 메모 참고
    """,
    Role.FORM: """
        plural form past participle conjugation synonym antonym traditional formen forme pluriel
        plurale mehrzahl 繁体 繁體 genitive genitiv genitief preterite präteritum prétérit pretérito
        perfekt perfect partizip participe participio imperfekt present präsens presens supinum
        feminine comparative stem inflection declined opposite gegenteil stammformen meervoud
        flertall mnoga çoğul sinónimo sinonimo синоним антоним 复数 複数 过去式 過去形 同义词 近义词
        反义词 유의어 반의어 동의어
    """,
    Role.BACK: """
        back answer definition def meaning mean translation trans gloss response target result
        solution sense description explanation rückseite antwort bedeutung übersetzung lösung
        ergebnis erklärung verso réponse définition traduction sens signification respuesta
        definición traducción significado risposta traduzione significato definizione resposta
        tradução definição antwoord vertaling betekenis tłumaczenie znaczenie odpowiedź definicja
        překlad översättning oversættelse anlam çeviri jelentés arti nghĩa ответ перевод значение
        определение переклад 意味 訳 和訳 答え 解答 释义 釋義 意思 翻译 翻譯 答案 解释 含义 뜻 의미
        käännös oversettelse traducere prevod μετάφραση σημασία terjemahan makna 해석 번역 词义 定义
        定義 説明 정답 المعنى معنى الترجمة תרגום פירוש ความหมาย คำแปล अर्थ معنی correct equivalent
        native desc explain význam preklad betydning betydelse merkitys fordítás anlami karşiliği
        açiklama artinya dịch vertimas tulkojums tõlge превод значення тлумачення описание аударма
        anlamlar tarjima ترجمه ترجمة অর্থ beschreibung descripción descrição 词意 词释 译文 中译 解釋
        日本語訳 설명 정의 답
    """,
    Role.FRONT: """
        front term question prompt word headword lemma phrase expression vocabulary vocab source
        original kanji hanzi character simplified hangul verb noun infinitive singular vorderseite
        frage wort begriff vokabel aufgabe recto mot terme pregunta palabra término domanda parola
        pergunta palavra termo vraag woord słowo słówko pytanie slovo ord kelime szó kata từ вопрос
        kelimeler słowa słówka slova slovíčka szavak woorden sanat glosor слова
        слово термин 単語 語句 漢字 問題 用語 英単語 单词 單字 單詞 词语 汉字 问题 词汇 단어 문제
        الكلمة كلمة מילה คำศัพท์ शब्द کلمه entry foreign idiom concept keyword abbreviation acronym
        infinitiv infinitif infinitivo grundform fremdwort ausdruck redewendung vocabulaire
        vocabulario vocabolo vocablo expresión woordje slovíčko výraz wyraz zwrot sana sõna žodis
        vārds cuvânt riječ reč beseda sözcük soru kosakata istilah λέξη дума фраза выражение сөз لغت
        واژه শব্দ 单数 简体 简体字 生词 短语 词组 词 詞 詞彙 語彙 言葉 表現 見出し語 한자 어휘 표현
        용어 질문 영단어
    """,
    Role.OTHER: """
        side face card column col field text name country capital symbol element sum problem value
        title content command action event formula land hauptstadt pays capitale país paese kraj
        stolica страна столица
    """,
}
# Each line is one language: its codes, and its name in itself and in others.
LANGUAGES = """
    en eng english englisch anglais inglés ingles inglês inglese engels engelsk engelska angielski
    + angol ingilizce ingilizcesi английский англійська 英語 英文 英语 영어 anh
    + anglicky angličtina anglický englanti engleză engleski inggris αγγλικά انگلیسی الإنجليزية
    + אנגלית อังกฤษ
    de ger deu german deutsch allemand alemán alemão tedesco duits tysk tyska niemiecki német
    + almanca немецкий ドイツ語 德语 německy němčina nemčina saksa німецька 德文 독일어
    fr fre fra french französisch français francais francés francês francese frans francuski
    + французский フランス語 法语 fransk franska fransizca 프랑스어
    es spa esp spanish spanisch espagnol español espanol espanhol spagnolo spaans hiszpański
    + испанский spansk spanska ispanyolca スペイン語 西班牙语 스페인어
    it ita italian italienisch italien italiano włoski итальянский
    pt por portuguese portugiesisch portugais português portugues portugués
    nl nld dutch niederländisch nederlands néerlandais
    da dk dan danish dänisch dansk
    sv swe swedish schwedisch svenska
    nb nor norwegian norwegisch norsk
    fi fin finnish finnisch suomi
    pl pol polish polnisch polski polonais
    cs cz czech tschechisch čeština česky český
    sk slovak slovenčina
    hr croatian hrvatski
    sr serbian srpski
    bg bulgarian български
    hu hun hungarian ungarisch magyar húngaro
    ro ron romanian rumänisch română
    ru rus russian russisch russe ruso русский rosyjski rusça 俄语
    uk ua ukr ukrainian ukrainisch українська
    el gr greek griechisch grec ελληνικά
    tr tur turkish türkisch türkçe türkçesi turc
    ar ara arabic arabisch arabe árabe العربية عربي
    he heb hebrew עברית
    fa persian farsi فارسی
    hi hin hindi हिन्दी हिंदी
    bn bengali bangla
    ta tamil
    ur urdu
    th thai ไทย
    vi vn vie vietnamese việt
    ind indonesian indonesia
    zh cn chi zho chinese mandarin cantonese chinesisch chinois chino 中文 汉语 中国語 중국어
    ja jp jpn jap japanese japanisch japonais japonés 日本語 日语 日文 일본어
    ko kr kor korean koreanisch coréen 한국어 韓国語
    la lat latin latein latín latino latijn łacina
    cy welsh cymraeg
    ga irish gaeilge
    ca catalan català
    eo esperanto
    sw swahili kiswahili
    lt lithuanian lietuvių
    lv latvian latviešu
    estonian eesti
    sl slovene slovenian slovenščina
    icelandic íslenska
    malay melayu
    tl tagalog filipino
    afrikaans
    sq albanian shqip
    basque euskara
    georgian
    hy armenian
    kk kazakh қазақша
    uz uzbek
    telugu
    kn kannada
    malayalam
    marathi
    nepali
    sanskrit
    yi yiddish
"""
GRAMMAR_WORDS = """
    n v a adj adv prep conj pron vt vi m f nt mf pl noun verb adjective adverb preposition pronoun
    conjunction phrase masculine feminine neuter der die das le la el het de nom verbe adjectif
    nomen substantiv adjektiv sustantivo verbo adjetivo 名詞 動詞 形容詞 副詞 名词 动词 形容词
"""
GRAMMAR = frozenset(GRAMMAR_WORDS.split())
FILLERS = frozenset(("a", "b", "of", "in", "the", "tiếng", "ví", "âm", "vựng"))
LANGUAGE_OF = {
    name: line.split()[0]
    for line in LANGUAGES.replace("\n    +", "").strip().splitlines()
    for name in line.split()
}
ROLES = dict.fromkeys(LANGUAGE_OF, Role.LANGUAGE) | {
    name: role for role, names in NAMES.items() for name in names.split()
}
# Keys and file formats often go without accents.
PLAIN = str.maketrans("áàâãäçéèêíîñóôõöúüłąęśż", "aaaaaceeeiinoooouulaesz")
TURKISH = str.maketrans("\u0130\u0131", "Ii")
SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
ROLES = {n.translate(t): role for t in (PLAIN, SPELLED_OUT) for n, role in ROLES.items()} | ROLES
BETWEEN_WORDS = re.compile(r"[\s\d!-@[-`{-~\uff08\uff09]+|(?<=[a-z])(?=[A-Z])")
TWO_IN_ONE = re.compile(r"([^(/&+]++)[/&+]")  # In "Meaning/Usage", the first counts.
LONGEST_COLUMN_NAME = 40
NUMBER_SIGNS = ("#", "№", "N°")
IN_ORDER = sorted(ROLES)
SHORTEST_STEM, LONGEST_ENDING = 5, 3


def role_of(name: str, but: Collection[Role] = ()) -> Role | None:
    if name in NUMBER_SIGNS:
        return Role.BOOKS
    if (both := TWO_IN_ONE.match(name)) and (role := role_of(both[1])) in SIDES:
        return role
    found = (_word_role(word) or _stem_role(word) for word in name_words(name))
    roles = [role for role in found if role and role not in but]
    if Role.BOOKS in roles and "lang" in name.lower() and roles[1:]:
        roles.remove(Role.BOOKS)  # As in "target language".
    return min(roles, key=lambda role: role.value, default=None)


@lru_cache(maxsize=512)
def familiarity(name: str) -> float:
    """1 where all its words are used for columns, and less where only some are."""
    words = name_words(name)
    if not words or name in NUMBER_SIGNS:
        return float(name in NUMBER_SIGNS)
    known = sum(1 if _word_role(word) else 0.5 if _stem_role(word) else 0 for word in words)
    return 1 if known == len(words) else 0.5 if 2 * known >= len(words) else 0


def sense_of(name: str) -> object:
    """The same for two names that may be one another's translation."""
    role = role_of(name)
    return LANGUAGE_OF.get(name.lower(), name) if role is Role.LANGUAGE else role


def language_of(name: str) -> str:
    return next(filter(None, map(LANGUAGE_OF.get, name_words(name))), "")


@lru_cache(maxsize=512)
def name_words(name: str) -> list[str]:
    words = BETWEEN_WORDS.split(name.translate(TURKISH)) if len(name) <= LONGEST_COLUMN_NAME else []
    return [part for w in map(str.lower, words) if w and w not in FILLERS for part in _parts(w)]


def _word_role(word: str) -> Role | None:
    return ROLES.get(word) or (ROLES.get(word.removesuffix("s")) if word[3:] else None)


def _stem_role(word: str) -> Role | None:
    """Of a known word that differs only in its ending: "значения", "Definiton"."""
    for end in range(len(word), max(SHORTEST_STEM, len(word) - LONGEST_ENDING) - 1, -1):
        known = IN_ORDER[min(bisect_left(IN_ORDER, word[:end]), len(IN_ORDER) - 1)]
        if known.startswith(word[:end]) and len(known) <= end + LONGEST_ENDING:
            return ROLES[known]
    return None


def _parts(word: str) -> list[str]:
    """Two known words may be written as one: "wordtype", "中文释义"."""
    least = 3 if word < "\u3000" else 1
    if not _word_role(word):
        for place in range(least, len(word) - least + 1):
            parts = [word[:place], word[place:].removeprefix("の")]
            if all(map(_word_role, parts)):
                return parts
    return [word]
