"""What differs between the languages whose meanings come from FreeDict."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rules:
    """A language's dictionaries, and the words by which its definitions are judged."""

    # FreeDict's code for the language, and for those that its WikDict dictionaries translate into.
    # Its other dictionaries have no definitions, and are under the GPL.
    code: str
    targets: str
    # The language's names for FreeDict's parts of speech. Any other, such as a name, is left out.
    parts: dict[str, str]
    # A pattern for senses that are coarse, rare, regional, a name's, a scientific
    # classification or only a cross-reference.
    unfit: str
    # A pattern for labels that are left at the start of a definition, before a comma.
    labels: str = ""
    # Whether a capital at the start of a definition is part of the word's spelling.
    keeps_capitals: bool = False


RULES = {
    "de": Rules(
        code="deu",
        targets="bul ell fin fra ind pol rus spa swe",
        parts={"n": "Substantiv", "v": "Verb", "adj": "Adjektiv", "adv": "Adverb"},
        unfit=r"vulgär|derb\b|abwertend|pejorativ|schimpfwort|salopp|sexu|geschlechtsverkehr"
        r"|penis|vagina|prostitu|veraltet|veraltend|landschaftlich|regional|schweiz|österreich"
        r"|süddeutsch|norddeutsch|heraldik|vorname|nachname|familienname|stadt in|gemeinde in"
        r"|fluss in|kurz für|kurzform|kurzwort|abkürzung|siehe|gattung|ordnungszahl",
        keeps_capitals=True,
    ),
    "fr": Rules(
        code="fra",
        targets="bul deu ell fin ita jpn lat lit pol por rus spa swe",
        parts={"n": "nom", "v": "verbe", "adj": "adjectif", "adv": "adverbe"},
        unfit=r"vulgaire|argot|péjoratif|injur|sexu|pénis|vagin|prostitu|vieilli|désuet|archaï"
        r"|héraldique|prénom|nom de famille|commune|traductions?\b|à trier|sens général"
        r"|variante|synonyme|voir aussi|famille des|cette plante|cet arbuste",
    ),
    "it": Rules(
        code="ita",
        targets="bul ell fin ind jpn lit nor pol por rus spa swe tur",
        parts={"n": "sostantivo", "v": "verbo", "adj": "aggettivo", "adv": "avverbio"},
        unfit=r"volgare|spregiativ|offensiv|sessual|pene\b|vagina|prostitu|obsoleto|araldic"
        r"|nome proprio|cognome|vedi\b|traduzion|definizione|plurale di|femminile di|participio",
        labels="sostantivo|aggettivo|verbo|avverbio|aeronautica|biologia|botanica|chimica|fisica",
    ),
    "nl": Rules(
        code="nld",
        targets="bul ell fin ind lat lit pol por rus spa swe",
        parts={
            "n": "zelfstandig naamwoord",
            "v": "werkwoord",
            "adj": "bijvoeglijk naamwoord",
            "adv": "bijwoord",
        },
        unfit=r"vulgair|scheldwoord|pejoratief|seks|geslachtsgemeenschap|penis|vagina|prostitu"
        r"|verouderd|heraldiek|jongensnaam|meisjesnaam|achternaam|zie\b|meervoud van|verkorting"
        r"|bepaald soort|deze plant|vertalingen|spelwoord",
    ),
}
