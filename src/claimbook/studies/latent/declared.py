"""What is declared of each table before any search: its constraints, and the made-up person of the exhibits.

The constraints are those of someone who has class 0 and wants class 1. A relation is a candidate, and is enforced only
if no training row breaks it.
"""

from claimbook.counterfactual.constraints import Constraints

CONSTRAINTS = {
    "full": Constraints(
        # The bureau's score, the age of the file and past defaults are not the applicant's to change.
        fixed=(
            "ExternalRiskEstimate",
            "MSinceOldestTradeOpen",
            "AverageMInFile",
            "NumTrades60Ever2DerogPubRec",
            "NumTrades90Ever2DerogPubRec",
            "MaxDelqEver",
        ),
        rising=("NumTotalTrades", "NumSatisfactoryTrades", "MSinceMostRecentDelq"),
        falling=("NetFractionRevolvingBurden", "NetFractionInstallBurden"),
        at_most=(
            ("NumInqLast6Mexcl7days", "NumInqLast6M"),
            ("NumTrades90Ever2DerogPubRec", "NumTrades60Ever2DerogPubRec"),
            ("MSinceMostRecentTradeOpen", "AverageMInFile"),
            ("NumSatisfactoryTrades", "NumTotalTrades"),
        ),
    ),
    "sample": Constraints(
        fixed=("Age", "Female", "FamilySize"),
        rising=("SchoolYearsOfHead",),
        falling=("ChronicDiseaseIndex",),
        at_most=(("DoctorVisits", "AllVisits"), ("SchoolYearsOfHead", "Age")),
    ),
}

# In the order of each table's columns.
MADE_UP = {
    "full": (64, 130, 4, 55, 17, 1, 0, 88, 10, 4, 5, 20, 3, 40, 0, 3, 3, 62, 80, 5, 3, 2, 78),
    "sample": (44, 1, 3, 11, 60, 25, 16, 68, 4, 5),
}
