# Terminale NSI - Programmation orientée objet
# TP « Au guichet » - CORRECTION


class SoldeInsuffisant(Exception):
    """Exception fournie : à recopier en haut de votre fichier."""


# ===== Exercice 1 =====
# Écrire une classe File. File() crée une file vide. Méthodes :
#   - est_vide() renvoie un booléen ;
#   - enfiler(x) ajoute x en queue ;
#   - defiler() retire et renvoie l'élément de tête, et lève IndexError si la
#     file est vide ;
#   - len(f) doit donner le nombre d'éléments.
# Le choix des attributs est libre.

class File:
    def __init__(self):
        self.contenu = []

    def est_vide(self):
        return self.contenu == []

    def enfiler(self, x):
        self.contenu.append(x)

    def defiler(self):
        if self.est_vide():
            raise IndexError("la file est vide")
        return self.contenu.pop(0)

    def __len__(self):
        return len(self.contenu)


f = File()
f.enfiler(4)
f.enfiler(9)
assert f.defiler() == 4 and len(f) == 1 and not f.est_vide()


# ===== Exercice 2 =====
# Écrire une fonction en_liste(f) qui renvoie la liste des éléments de la file f,
# de la tête à la queue, en n'utilisant que l'interface de File.
# Après l'appel, la file doit être dans son état de départ.

def en_liste(f):
    res = []
    for _ in range(len(f)):
        x = f.defiler()
        res.append(x)
        f.enfiler(x)
    return res


f.enfiler(2)
print(en_liste(f), len(f))


# ===== Exercice 3 =====
# Écrire une classe Compte. Compte(titulaire, solde) a deux attributs, titulaire
# et solde ; le solde vaut 0 s'il n'est pas précisé. Les montants sont des
# entiers strictement positifs (inutile de le vérifier).
#   - deposer(montant) augmente le solde ;
#   - retirer(montant) le diminue ; si le montant dépasse le solde, elle lève
#     SoldeInsuffisant et le solde ne change pas.

class Compte:
    def __init__(self, titulaire, solde=0):
        self.titulaire = titulaire
        self.solde = solde

    def deposer(self, montant):
        self.solde += montant

    def retirer(self, montant):
        if montant > self.solde:
            raise SoldeInsuffisant(f"il manque {montant - self.solde} euros")
        self.solde -= montant


foyer = Compte("foyer", 100)
foyer.deposer(50)
foyer.retirer(30)
print(foyer.titulaire, foyer.solde)
try:
    foyer.retirer(500)
except SoldeInsuffisant as e:
    print("Refusé :", e)


# ===== Exercice 4 =====
# Écrire une fonction virement(source, cible, montant) qui transfère le montant
# d'un compte à un autre et renvoie True. Si le solde de source ne suffit pas,
# elle renvoie False et aucun compte n'est modifié.

def virement(source, cible, montant):
    try:
        source.retirer(montant)
    except SoldeInsuffisant:
        return False
    cible.deposer(montant)
    return True


club = Compte("club")
assert virement(foyer, club, 20)
assert not virement(club, foyer, 75)
assert (foyer.solde, club.solde) == (100, 20)


# ===== Exercice 5 =====
# Pour mesurer l'attente au guichet, écrire une classe Duree.
# Duree(h, m), où h et m sont des entiers naturels, a deux attributs heures et
# minutes, avec toujours 0 <= minutes < 60 : Duree(1, 75) vaut 2 h 15.
# Définir + (qui renvoie une nouvelle Duree), == et str, au format "2h05".

class Duree:
    def __init__(self, h, m):
        self.heures = h + m // 60
        self.minutes = m % 60

    def __add__(self, autre):
        return Duree(self.heures + autre.heures, self.minutes + autre.minutes)

    def __eq__(self, autre):
        return self.heures == autre.heures and self.minutes == autre.minutes

    def __str__(self):
        return f"{self.heures}h{self.minutes:02d}"


print(Duree(1, 50) + Duree(0, 15))
assert Duree(0, 90) == Duree(1, 30)


# ===== Exercice 6 =====
# Écrire une fonction attente_totale(durees) qui renvoie la somme (une Duree)
# d'une liste d'objets Duree. Pour la liste vide, c'est la durée nulle.

def attente_totale(durees):
    total = Duree(0, 0)
    for d in durees:
        total = total + d
    return total


print(attente_totale([Duree(0, 40), Duree(1, 10), Duree(0, 25)]))
