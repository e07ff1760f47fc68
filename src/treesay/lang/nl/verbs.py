"""Classes of Dutch verbs: by their auxiliary, their principal parts, stress and separability."""

from treesay.lang.germanic.tables import Verbs, rows, words

PARTICLES = words("""aan aaneen achter achterover achteruit adem af bekend bezig bij bijeen binnen
    bloot buiten deel dicht dood door droog flauw gebruik gelijk gereed gerust gevangen goed hard
    heen in ineen kapot kennis klaar klein kwijt langs lastig leeg les los mee mis na neer om omhoog
    omlaag omver onder onderuit op open over overeen plaats prijs rond samen schoon schuil stil stop
    stuk tegemoet tegen tekort teleur tentoon terecht terug teweeg thuis toe tussen uit uiteen vast
    verder vol voor vooraf voorbij voorop voort vooruit vorm vreemd vrij waar weer weg""")

INSEPARABLE = words("""aanbidden aanschouwen aanvaarden achterhalen achtervolgen doorboren
    doorgronden doorkruisen doorstaan doorzien doorzoeken misbruiken misdragen mishandelen miskennen
    misleiden mislukken misvormen omarmen omcirkelen omgeven omhelzen omringen omschrijven
    omsingelen omsluiten omvatten omzeilen onderbouwen onderbreken onderdrukken ondergaan
    onderhandelen onderhouden onderkennen ondermijnen ondernemen onderschatten onderscheiden
    onderscheppen onderschrijven ondersteunen onderstrepen ondertekenen ondertitelen ondervinden
    ondervragen onderwerpen onderwijzen onderzoeken openbaren overbelasten overbruggen overdekken
    overdenken overdrijven overhandigen overheersen overkoepelen overlappen overleggen overleven
    overlijden overmeesteren overnachten overreden overrompelen overschaduwen overschatten
    overschrijden overspoelen overstijgen overstromen overtreden overtreffen overtuigen overvallen
    overwegen overweldigen overwinnen overwinteren overzien volbrengen voldoen volharden volstaan
    voltooien voltrekken voorkomen voorspellen voorzien waarborgen waarderen waarschuwen weerhouden
    weerkaatsen weerklinken weerleggen weerspiegelen weerspreken weerstaan""")
"""These begin as a particle does, but the stress is on the verb, so the participle has no *ge-*."""

UNPREFIXED = words("""bedelen beteren bezigen generaliseren genereren geselen herbergen internetten
    interviewen naaien openbaren openen verifiëren volleyballen waarborgen waarderen waarschuwen""")
"""These only seem to have an unstressed prefix, so the participle has *ge-*."""

SCHWA_ERS = words("""anderen ankeren baggeren bakeren basteren beteren bibberen bijsteren bitteren
    bladeren blunderen bulderen cijferen daveren denderen dobberen donderen duisteren ergeren
    filteren fladderen flikkeren fluisteren foeteren folteren gaderen glinsteren glunderen hameren
    hamsteren haperen helderen hinderen hongeren huiveren hunkeren ijveren ijzeren inneren jammeren
    kalveren kankeren kelderen klateren klauteren kletteren knetteren knipperen koesteren kommeren
    kwetteren lasteren legeren lemmeren leveren loederen louteren luieren luisteren mageren
    meerderen meesteren miezeren mijmeren minderen mopperen naderen nederen nuchteren nummeren
    offeren opperen ouderen overen peuteren piekeren pleisteren pletteren ploeteren plunderen
    pokeren polderen roosteren schateren schemeren schetteren schilderen schitteren sidderen
    slechteren slenteren slingeren sluimeren snipperen snotteren soberen somberen spetteren
    spijkeren splinteren steigeren stotteren stuiteren sudderen teisteren temperen timmeren toeteren
    toveren treiteren twitteren voederen vorderen wakkeren wapperen wateren weigeren wijderen
    wilderen winteren woekeren wonderen zekeren zilveren zonderen zuiveren""")
"""Roots in *-eren* with the stress before it. All others have it on *-e-*, as *studeren* has."""

AFTER_PARTICLES = words("calculeren parkeren studeren serveren marcheren")
"""The few of those that follow *in*, *op*, *na* or *af*, which in *informeren* is no particle."""

STEMS = dict(
    rows("""
    deleten     delete
    gamen       game
    racen       race
    ruziën      ruzie
    skaten      skate
    skiën       ski
    timen       time
    updaten     update
    upgraden    upgrade
    verwelkomen verwelkom
    """)
)
"""Stems that the spelling rules do not give."""

STRESSED_ELS = words("oordelen voordelen nadelen penselen krakelen")

# Past singular, past plural and participle. A verb with a prefix or a particle follows its root.
PRINCIPAL_PARTS = {
    infinitive: tuple(parts)
    for infinitive, *parts in (
        row[at : at + 4]
        for row in rows("""
    bakken bakte bakten gebakken             bannen bande banden gebannen
    barsten barstte barstten gebarsten       bederven bedierf bedierven bedorven
    bedriegen bedroog bedrogen bedrogen      beginnen begon begonnen begonnen
    bergen borg borgen geborgen              bevelen beval bevalen bevolen
    bewegen bewoog bewogen bewogen           bezwijken bezweek bezweken bezweken
    bidden bad baden gebeden                 bieden bood boden geboden
    bijten beet beten gebeten                binden bond bonden gebonden
    blazen blies bliezen geblazen            blijken bleek bleken gebleken
    blijven bleef bleven gebleven            blinken blonk blonken geblonken
    braden braadde braadden gebraden         breken brak braken gebroken
    brengen bracht brachten gebracht         brouwen brouwde brouwden gebrouwen
    buigen boog bogen gebogen                denken dacht dachten gedacht
    dingen dong dongen gedongen              doen deed deden gedaan
    dragen droeg droegen gedragen            drijven dreef dreven gedreven
    dringen drong drongen gedrongen          drinken dronk dronken gedronken
    druipen droop dropen gedropen            duiken dook doken gedoken
    dwingen dwong dwongen gedwongen          eten at aten gegeten
    ervaren ervoer ervoeren ervaren          fluiten floot floten gefloten
    gaan ging gingen gegaan                  gelden gold golden gegolden
    genezen genas genazen genezen            genieten genoot genoten genoten
    geven gaf gaven gegeven                  gieten goot goten gegoten
    glijden gleed gleden gegleden            glimmen glom glommen geglommen
    glimlachen glimlachte glimlachten geglimlacht
    graven groef groeven gegraven            grijpen greep grepen gegrepen
    hangen hing hingen gehangen              hebben had hadden gehad
    heffen hief hieven geheven               helpen hielp hielpen geholpen
    heten heette heetten geheten             hijsen hees hesen gehesen
    houden hield hielden gehouden            jagen joeg joegen gejaagd
    kiezen koos kozen gekozen                kijken keek keken gekeken
    klimmen klom klommen geklommen           klinken klonk klonken geklonken
    kluiven kloof kloven gekloven            knijpen kneep knepen geknepen
    komen kwam kwamen gekomen                kopen kocht kochten gekocht
    krijgen kreeg kregen gekregen            krimpen kromp krompen gekrompen
    kruipen kroop kropen gekropen            kunnen kon konden gekund
    lachen lachte lachten gelachen           laden laadde laadden geladen
    laten liet lieten gelaten                lezen las lazen gelezen
    liegen loog logen gelogen                liggen lag lagen gelegen
    lijden leed leden geleden                lijken leek leken geleken
    lopen liep liepen gelopen                malen maalde maalden gemalen
    melken molk molken gemolken              meten mat maten gemeten
    mijden meed meden gemeden                moeten moest moesten gemoeten
    mogen mocht mochten gemogen              nemen nam namen genomen
    ontginnen ontgon ontgonnen ontgonnen     prijzen prees prezen geprezen
    raden raadde raadden geraden             rijden reed reden gereden
    rijgen reeg regen geregen                rijzen rees rezen gerezen
    roepen riep riepen geroepen              ruiken rook roken geroken
    scheiden scheidde scheidden gescheiden   schelden schold scholden gescholden
    schenden schond schonden geschonden      schenken schonk schonken geschonken
    scheppen schiep schiepen geschapen       scheren schoor schoren geschoren
    schieten schoot schoten geschoten        schijnen scheen schenen geschenen
    schrijden schreed schreden geschreden    schrijven schreef schreven geschreven
    schrikken schrok schrokken geschrokken   schuiven schoof schoven geschoven
    slaan sloeg sloegen geslagen             slapen sliep sliepen geslapen
    slijpen sleep slepen geslepen            slijten sleet sleten gesleten
    slinken slonk slonken geslonken          sluipen sloop slopen geslopen
    sluiten sloot sloten gesloten            smelten smolt smolten gesmolten
    smijten smeet smeten gesmeten            snijden sneed sneden gesneden
    snuiten snoot snoten gesnoten            snuiven snoof snoven gesnoven
    spannen spande spanden gespannen         spijten speet speten gespeten
    spinnen spon sponnen gesponnen           splijten spleet spleten gespleten
    spreken sprak spraken gesproken          springen sprong sprongen gesprongen
    spruiten sproot sproten gesproten        spuiten spoot spoten gespoten
    staan stond stonden gestaan              steken stak staken gestoken
    stelen stal stalen gestolen              sterven stierf stierven gestorven
    stijgen steeg stegen gestegen            stinken stonk stonken gestonken
    stoten stootte stootten gestoten         strijden streed streden gestreden
    strijken streek streken gestreken        stuiven stoof stoven gestoven
    treden trad traden getreden              treffen trof troffen getroffen
    trekken trok trokken getrokken           vallen viel vielen gevallen
    vangen ving vingen gevangen              varen voer voeren gevaren
    vechten vocht vochten gevochten          verdwijnen verdween verdwenen verdwenen
    vergeten vergat vergaten vergeten        vergelijken vergeleek vergeleken vergeleken
    verliezen verloor verloren verloren      verschuilen verschool verscholen verscholen
    verraden verraadde verraadden verraden   verslinden verslond verslonden verslonden
    vinden vond vonden gevonden              vlechten vlocht vlochten gevlochten
    vliegen vloog vlogen gevlogen            vouwen vouwde vouwden gevouwen
    vragen vroeg vroegen gevraagd            vreten vrat vraten gevreten
    vriezen vroor vroren gevroren            wassen waste wasten gewassen
    wegen woog wogen gewogen                 werpen wierp wierpen geworpen
    werven wierf wierven geworven            weten wist wisten geweten
    weven weefde weefden geweven             wijken week weken geweken
    wijten weet weten geweten                wijzen wees wezen gewezen
    winden wond wonden gewonden              winnen won wonnen gewonnen
    worden werd werden geworden              wreken wreekte wreekten gewroken
    wrijven wreef wreven gewreven            wringen wrong wrongen gewrongen
    zeggen zei zeiden gezegd                 zenden zond zonden gezonden
    zien zag zagen gezien                    zijn was waren geweest
    zingen zong zongen gezongen              zinken zonk zonken gezonken
    verzinnen verzon verzonnen verzonnen     bezinnen bezon bezonnen bezonnen
    zitten zat zaten gezeten                 zoeken zocht zochten gezocht
    zuigen zoog zogen gezogen                zuipen zoop zopen gezopen
    zullen zou zouden gezuld                 zwellen zwol zwollen gezwollen
    zwemmen zwom zwommen gezwommen           zweren zwoer zwoeren gezworen
    zwerven zwierf zwierven gezworven        zwijgen zweeg zwegen gezwegen
    """)
        for at in range(0, len(row), 4)
    )
}

WEAK_COMPOUNDS = words("herbergen ontmoeten onderscheppen opscheppen verdingen")
"""Weak, though they look like a strong verb with a prefix."""

# The first, second and third person singular, and the imperative.
PRESENTS = {
    infinitive: tuple(forms)
    for infinitive, *forms in rows("""
        zijn    ben  bent   is     wees
        hebben  heb  hebt   heeft  heb
        kunnen  kan  kunt   kan    kan
        zullen  zal  zult   zal    zal
        mogen   mag  mag    mag    mag
        willen  wil  wilt   wil    wil
        gaan    ga   gaat   gaat   ga
        staan   sta  staat  staat  sta
        slaan   sla  slaat  slaat  sla
        doen    doe  doet   doet   doe
        zien    zie  ziet   ziet   zie
        komen   kom  komt   komt   kom
    """)
}

_WITH_BE = words("""aanbreken aanspoelen aantreden afbranden afhaken afkoelen aflopen afnemen
    afreizen afslaan afstuderen aftreden afvallen afwijken arriveren barsten beginnen belanden
    bevallen bevriezen bezwijken binnenlopen blijken blijven botsen crashen dalen doorbreken
    doordringen eindigen emigreren escaleren exploderen flauwvallen gaan gebeuren genezen groeien
    halveren herstellen immigreren inslaan inslapen instorten kalmeren komen krimpen landen lukken
    mislukken naderen omslaan ontdooien ontkomen ontploffen ontslapen ontsnappen ontsporen ontstaan
    ontsteken ontwaken opdagen opduiken opgroeien ophouden oplopen opschieten opstaan opstijgen
    overkomen overlijden overstromen promoveren raken rijzen scheiden schrikken slagen slijten
    smelten sneuvelen starten sterven stijgen stikken stoppen stranden struikelen terugkeren
    teruglopen toenemen toetreden trouwen uitbreken uitglijden uitgroeien uitlekken uitsterven
    uitwijken vallen vastlopen veranderen verbeteren verbranden verdampen verdrinken verdubbelen
    verdwalen verdwijnen verergeren vergaan verhuizen verlopen verminderen verongelukken verouderen
    verrotten verschijnen verslechteren verstrijken vertrekken vervallen verwelken vluchten weglopen
    wegrennen wegrijden wegvliegen wijken worden zakken zijn zinken zwellen""")

VERBS = Verbs(
    be="zijn",
    have="hebben",
    future="zullen",
    passive="worden",
    modals={
        **{modal: (modal, {}) for modal in words("gaan kunnen moeten mogen willen zullen")},
        "zouden": ("zullen", {"Tense": "Past"}),
    },
    has_plural_imperative=False,
    progressive="aan het",
    let="laten we",
    perfect_with_be=_WITH_BE,
    roots_with_be=words("blijven gaan groeien keren komen raken stappen sterven vallen zakken"),
    always_with_be=words("beginnen kwijtraken nagaan nakomen naderen tegenkomen vergeten aangaan"),
    with_be_if_directed=words("""fietsen glijden klimmen kruipen lopen reizen rennen rijden rollen
        schaatsen springen stappen trekken varen vliegen wandelen zeilen zwemmen"""),
    linking=words("blijken blijven heten lijken schijnen worden zijn"),
    positional=words("bevinden blijven hangen leven liggen staan werken wonen zijn zitten"),
    bare_infinitive=words("blijven doen gaan helpen horen komen laten leren voelen zien"),
    inverted={"kunnen": "kun", "zullen": "zul"},
    raising=words("""blijken dienen durven hebben hoeven komen liggen lijken lopen schijnen staan
        vallen weten zijn zitten"""),
    subject_control=words("beloven verzekeren zweren"),
)
