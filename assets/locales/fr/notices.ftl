### French: a model-written translation of the English text.

## Notices

notice-not-saving = Les parties ne sont pas enregistrées : { $cause }.
notice-saving-again = Ça y est, tout est enregistré.
notice-sorry = Désolé, { $cause }.
notice-discarded = Cette partie ne compte plus : elle a été effacée, ou un de ses joueurs a été supprimé.
notice-unstorable = Cette partie ne compte plus : { $cause }.
notice-results-lost =
    { $count ->
        [one] Un match n'a pas été enregistré : une autre fenêtre l'a terminé avant.
       *[other] { $count } matchs n'ont pas été enregistrés : une autre fenêtre les a terminés avant.
    }
notice-moves-lost = Tes derniers coups n'ont pas été enregistrés : { $cause }.
notice-changes-lost = Tes derniers changements n'ont pas été enregistrés : { $cause }.
notice-repaired = Le fichier de données était abîmé : il a été refait, sans rien perdre. L'ancien est maintenant ici : { $path }
notice-repaired-with-loss = Le fichier de données était abîmé : il a été refait. Voici ce qui est perdu, en tout ou en partie : { $lost }. L'ancien est maintenant ici : { $path }
notice-few-words = La liste est courte (mots : { $count }), donc certains reviendront.
notice-list-gone = La liste de mots n'est plus lisible : la partie s'arrête ici.
notice-packs-instead = La liste de mots n'est plus lisible : les mots viennent maintenant des thèmes.
notice-daily-is-practice = Les règles du mot du jour ont changé : c'est un entraînement, qui ne compte pas.
notice-unknown-language = Aucune langue n'a le code { $code } : les lettres suivent les règles générales.
notice-computer-cannot-play = L'ordi ne sait pas jouer en { $language } et va essayer avec des mots anglais.
trouble-no-home = il n'y a pas de dossier de données ; indiques-en un dans ARCADE_HOME
trouble-not-ready = le fichier de données n'est pas encore prêt
trouble-locked = un autre programme a verrouillé le fichier de données
trouble-read-only = impossible d'écrire dans le fichier de données
trouble-disk = le disque est plein ou en panne
trouble-no-locks = impossible de verrouiller les fichiers du dossier de données, comme sur certains disques réseau ; indique un dossier local dans ARCADE_HOME
trouble-no-mapping = impossible de projeter en mémoire les fichiers du dossier de données, comme sur certains disques réseau ; indique un dossier local dans ARCADE_HOME
trouble-damaged = le fichier de données est abîmé
trouble-unreadable-save = une partie enregistrée est illisible
trouble-other-window = une autre fenêtre a modifié cette partie
trouble-name-taken = quelqu'un porte déjà ce nom
trouble-name-reserved = ce nom est réservé à l'ordi
trouble-no-player = plus personne ne s'appelle { $name }
trouble-newer = { $path } vient d'une version plus récente du jeu, donc on n'y touche pas
trouble-folder = impossible d'écrire dans { $path } : { $cause }
stored-names = les noms
stored-games = les parties en cours
stored-results = les anciens résultats
stored-charts = les graphiques
stored-dealt = les mots déjà tirés
stored-missed = les mots à revoir
stored-last-players = les derniers joueurs
stored-settings = les réglages
