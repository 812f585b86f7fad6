package org.lifestudio.ui.page;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.Fold;
import org.lifestudio.ui.control.FxValues;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** Shows one page at a time beside the board. A page is built when it is first opened, which keeps start-up short. */
public final class SidePanel {

    /** Under this height, in lines of text, the rail has room for its icons only. */
    private static final double LABELLED_RAIL = 32;

    private final Preferences preferences;
    private final PanelWidth width;
    private final Value<Boolean> hasNotes;
    private final Function<Page, Node> builder;
    private final Map<Page, Node> built = new EnumMap<>(Page.class);
    private final Variable<Optional<Page>> page = new Variable<>(Optional.empty());

    @FXML
    private StackPane frame;

    @FXML
    private Region grip;

    @FXML
    private VBox panel;

    @FXML
    private Label pageTitle;

    @FXML
    private Button closePanel;

    @FXML
    private StackPane content;

    @FXML
    private VBox rail;

    @FXML
    private ToggleButton notesPage;

    public SidePanel(Preferences preferences, Value<Boolean> hasNotes, Function<Page, Node> builder) {
        this.preferences = preferences;
        this.hasNotes = hasNotes;
        this.builder = builder;
        width = new PanelWidth(preferences);
        if (preferences.get(Setting.SIDE_PANEL)) {
            toggle();
        }
    }

    /** Returns the page on show, or empty while the panel is closed. */
    public Value<Optional<Page>> page() {
        return page;
    }

    public void show(Page wanted) {
        page.set(Optional.of(wanted));
        fill();
    }

    /** Puts in the page that is on show. A panel that is open at launch stays empty until then, so that the board comes first. */
    public void fill() {
        // The page before it leaves the scene, so that its moving pictures stop.
        List<Node> shown = page.get().map(it -> built.computeIfAbsent(it, builder)).stream()
                .toList();
        if (!content.getChildren().equals(shown)) {
            content.getChildren().setAll(shown);
        }
    }

    /** Builds a page ahead of its first showing. */
    public void prepare(Page ahead) {
        if (!built.containsKey(ahead)) {
            Nodes.rehearse(content, built.computeIfAbsent(ahead, builder));
        }
    }

    /** Shows a page, and puts the keyboard focus on its first control. */
    public void enter(Page wanted) {
        show(wanted);
        panel.applyCss();
        closePanel.requestFocus();
        Nodes.tabFrom(closePanel, false);
    }

    /** Shows a page at the control with that id. A fold that holds it is opened, and a section's button is pressed. */
    public void enter(Page wanted, String id) {
        enter(wanted);
        panel.layout();
        Node control = panel.lookup("#" + id);
        if (control instanceof ToggleButton section
                && section.getParent().getStyleClass().contains("section-choices")) {
            section.fire();
        }
        for (Node above = control.getParent(); above != null; above = above.getParent()) {
            if (above instanceof Fold fold) {
                fold.setExpanded(true);
            } else if (above instanceof ScrollPane scroll) {
                panel.applyCss();
                panel.layout();
                Node content = scroll.getContent();
                double hidden = content.getLayoutBounds().getHeight()
                        - scroll.getViewportBounds().getHeight();
                double top = content.sceneToLocal(control.localToScene(0, 0)).getY()
                        - scroll.getViewportBounds().getHeight() / 2;
                scroll.setVvalue(Math.max(0, Math.min(1, top / Math.max(1, hidden))));
            }
        }
        control.requestFocus();
    }

    public PanelWidth width() {
        return width;
    }

    public void toggle(Page wanted) {
        page.set(Optional.of(wanted).filter(it -> !page.get().equals(Optional.of(it))));
    }

    /** Closes the panel, or opens it at the remembered page. */
    public void toggle() {
        toggle(page.get().orElse(Page.remembered(preferences.get(Setting.PANEL_PAGE))));
    }

    @FXML
    public void close() {
        page.set(Optional.empty());
    }

    @FXML
    void initialize() {
        Nodes.describe(closePanel, "Close the panel", "Close the panel ({sidePanel})");
        width.bind(frame, grip);
        preferences
                .textSize()
                .flatMap(size -> FxValues.of(rail.heightProperty())
                        .map(height -> height.doubleValue() > 0 && height.doubleValue() < LABELLED_RAIL * size))
                .subscribe(low -> rail.pseudoClassStateChanged(PseudoClass.getPseudoClass("low"), low));
        hasNotes.subscribe(has -> {
            notesPage.pseudoClassStateChanged(PseudoClass.getPseudoClass("filled"), has);
            notesPage.setText(has ? "Notes •" : "Notes");
        });
        page.subscribe(this::display);
        page.onChange(this::fill);
        page.onChange((was, now) -> remember(now.filter(Page::isRemembered)));
    }

    private void display(Optional<Page> shown) {
        Nodes.show(frame, shown.isPresent());
        shown.ifPresent(it -> {
            pageTitle.setText(it.title());
            panel.getStyleClass().setAll("side-panel", it.id() + "-page");
        });
    }

    private void remember(Optional<Page> shown) {
        preferences.set(Setting.SIDE_PANEL, shown.isPresent());
        shown.ifPresent(it -> preferences.set(Setting.PANEL_PAGE, it.id()));
    }
}
