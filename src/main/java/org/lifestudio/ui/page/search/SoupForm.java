package org.lifestudio.ui.page.search;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.lifestudio.core.Symmetry;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.search.soup.SoupCensus;
import org.lifestudio.search.soup.SoupSeries;
import org.lifestudio.search.soup.SoupSource;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.NumberField;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** The form for a new soup search: its rule, its symmetry and where its soups come from. */
public final class SoupForm {
    private final ActiveTab active;
    private final Notices notices;
    private final Variable<Optional<String>> whyNot = new Variable<>(Optional.empty());
    private long first;

    @FXML
    private TextField soupRule;

    @FXML
    private ComboBox<Symmetry> soupSymmetry;

    @FXML
    private TextField soupRoot;

    @FXML
    private NumberField firstSoup;

    SoupForm(ActiveTab active, Notices notices) {
        this.active = active;
        this.notices = notices;
    }

    @FXML
    void initialize() {
        Nodes.describe(soupRule, "Rule of the soups", "A rule like Life's, such as B36/S23. It starts as the board's.");
        Nodes.describe(
                soupSymmetry,
                "Symmetry",
                "Symmetric soups make rare objects more often. The last digit is the number of cells that meet at the centre."
                        + " For Catagolue's G choose C, and for its H choose D: the soups are the same.");
        Nodes.describe(soupRoot, "Root", "Any text. The same root gives the same soups, here and on Catagolue.");
        Nodes.offer(soupSymmetry, Symmetry.named(), symmetry -> symmetry + ": " + inWords(symmetry));
        firstSoup.setUp(NumberField.Range.of("First soup", 0, 1L << 62), chosen -> first = chosen, notices::problem);
        firstSoup.show(first);
        soupRule.textProperty().subscribe(() -> whyNot.set(Optional.empty()));
        active.follow(Tab::rule).subscribe(rule -> {
            soupRule.setText(rule.toString());
            whyNot.set(SoupSeries.whyNot(rule));
        });
    }

    /** Returns why the board's rule cannot be searched, until the user types another. */
    Value<Optional<String>> whyNot() {
        return whyNot;
    }

    /** Returns an empty census with the form's choices. It refuses a rule or a root that a search cannot use. */
    SoupCensus start() {
        String root = soupRoot.getText().strip();
        SoupSource source = root.isEmpty() ? SoupSource.Root.random() : new SoupSource.Root(root);
        return SoupCensus.empty(
                SoupSeries.of(Rule.parse(soupRule.getText().strip()), soupSymmetry.getValue(), source), first);
    }

    private static String inWords(Symmetry symmetry) {
        return switch (symmetry) {
            case C1 -> "none";
            case C2_1, C2_2, C2_2_SIDE_BY_SIDE, C2_4 -> "half turn";
            case C4_1, C4_4 -> "quarter turn";
            case D2_PLUS_1, D2_PLUS_2 -> "one mirror";
            case D2_X -> "one diagonal";
            case D4_PLUS_1, D4_PLUS_2, D4_PLUS_4 -> "two mirrors";
            case D4_X_1, D4_X_4 -> "two diagonals";
            case D8_1, D8_4 -> "four mirrors";
            case ROWS_8, ROWS_4, ROWS_2, ROWS_1 -> "oblong";
        };
    }
}
