"""Which Spanish objects are people, and so take the personal *a*.

The lexicon shows most: a noun for a person has a form for each gender, or one form for both.
The lists have the nouns for which that test fails.
"""

from typing import TYPE_CHECKING

from treesay.lang.romance.tables import words

if TYPE_CHECKING:
    from treesay.compose.nodes import Node
    from treesay.inflect.inflector import Inflector

_PEOPLE = words("""
    actor actriz adolescente alcalde alcaldesa alguien amo azafata bebé caballero cajero cliente
    comadre compadre contador criatura dama emperador emperatriz familia gente guardia heroína
    hombre huésped héroe individuo jurado madrastra madre madrina mamá marido miembro modista
    monarca monja muerto mujer músico nadie niñera nuera padrastro padre padrino papá pareja patrón
    peatón persona personaje plomero poeta princesa príncipe quién quiénes rehén reina rey sacerdote
    señorita soldado tipo todas todos varón víctima yerno ídolo
""")
# Things whose gender varies, or that share a stem with a noun of the other gender.
_THINGS = words("""
    agua alero arte azúcar base basurero batería bañador billetero blanco bolso cabeza canario
    capital cargo carretero casete caza central cometa computador contra cortador corte cuarto
    cólera defensa doble editorial emparedado extra final frente fruto gallinero golfo gramático
    heladero interfaz internet jet lente linde líquido maletero mar maratón marcador margen mañana
    medidor microondas mostrador moño naranja navegador negro orden parte pellejo pendiente pez
    probador puchero quinto radio reserva rosa servidor sujetador súper tercero terminal tirador
    titular tostador vodka
""")
# Fields of study and other things, which are also the feminine of a noun for a person.
_FIELDS = words("""
    aspiradora botánica carbonera carretera cartera china crítica física gasolinera grabadora herida
    india informática lechera macedonia matemática mecánica música parada plana pollera política
    química remera técnica óptica
""")
# Animals take *a* only when they are thought of as someone, as pets are.
_ANIMALS = words("""
    asno borrego burro camello cerdo chivo ciervo conejo cordero elefante faisán ganso gorila león
    lobo mono oso pato pavo ternero zorro
""")
# With these verbs an indefinite object is no one in particular.
_SEEKING = words("buscar contratar necesitar preferir querer requerir")
_WITHOUT_A = words("haber tener")


def takes_a(verb: str, direct: "Node", inflector: "Inflector") -> bool:
    """Whether a verb's direct object is a particular person."""
    if verb in _WITHOUT_A or (direct.upos == "NOUN" and direct.pin):  # A measure or a date.
        return False
    if direct.upos == "PROPN":
        nouns = [child.lemma for child in direct.children if child.deprel == "appos"]
        is_sexed = "Gender" in direct.features and direct.features.get("Animacy") != "Inan"
        is_someone = is_sexed or any(is_person(noun, inflector) for noun in nouns)
        return is_someone and not any(child.upos == "DET" for child in direct.children)
    if direct.upos != "NOUN":
        return direct.lemma in _PEOPLE or direct.features.get("PronType") == "Prs"
    determiners = [child for child in direct.children if child.deprel in ("det", "nummod")]
    is_indefinite = all(d.features.get("Definite") == "Ind" or d.upos == "NUM" for d in determiners)
    if not determiners or (is_indefinite and verb in _SEEKING):
        return False
    return is_person(direct.lemma, inflector)


def is_person(lemma: str, inflector: "Inflector") -> bool:
    if lemma in _PEOPLE or lemma in _THINGS or lemma in _ANIMALS:
        return lemma in _PEOPLE
    # A feminine is listed under its masculine, but may be a word for something else as well.
    for masculine in (lemma, lemma[:-1] + "o", lemma[:-1], lemma[:-1] + "e"):
        cells = [{"Gender": gender, "Number": "Sing"} for gender in ("Masc", "Fem")]
        forms = [inflector.listed_forms(masculine, "NOUN", cell) for cell in cells]
        forms = [[form for form in own if form.startswith(lemma[:-2])] for own in forms]
        if all(forms) and lemma in forms[0] + forms[1]:
            return masculine not in _THINGS | _ANIMALS and lemma not in _FIELDS
    return False
