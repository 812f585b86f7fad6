package org.lifestudio.ui.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import org.lifestudio.render.Theme;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.Fonts;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.user.Preferences;

/** Gives scenes the chosen theme and text size. */
final class Styles {
    private Styles() {}

    /**
     * Installs a tiny style sheet until {@link #install} installs the real one. Otherwise every new tooltip would be
     * matched against JavaFX's own large sheet, for nothing.
     */
    static void postpone() {
        if (Application.getUserAgentStylesheet() == null) {
            Application.setUserAgentStylesheet(resource("themes/neon.css"));
        }
    }

    /**
     * Makes a scene follow the theme and the text size. Every theme sets all of AtlantaFX's colour tokens, so
     * one base sheet serves light and dark alike.
     */
    static void install(Scene scene, Preferences preferences) {
        String base = CompiledSheets.base();
        if (!base.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(base);
        }
        Runnable restyle = () -> {
            Theme theme = preferences.get(Setting.THEME);
            List<String> sheets = new ArrayList<>(CompiledSheets.own());
            sheets.add(resource("themes/" + theme.id() + ".css"));
            sheets.add(textSheet(preferences.textSize().get()));
            scene.getStylesheets().setAll(sheets);
            scene.setFill(Nodes.colour(theme.palette().surround()));
        };
        preferences.variable(Setting.THEME).subscribe(theme -> restyle.run());
        preferences.variable(Setting.TEXT_SIZE).onChange(restyle);
    }

    static Image icon() {
        return new Image(resource("icon.png"));
    }

    /**
     * Returns a style sheet that sets the font and the text size. Other sizes are in ems and follow the root's font, but icons and
     * tooltips need their own. The tooltips' timing is here too, since JavaFX cannot read a duration from a compiled sheet.
     */
    private static String textSheet(int size) {
        String css = ".root, .tooltip { -fx-font-family: \"" + Fonts.family() + "\"; -fx-font-size: " + size
                + "px; } .ikonli-font-icon { -fx-icon-size: " + (size + 2)
                + "px; } .tooltip { -fx-show-delay: 400ms; -fx-show-duration: 20s; }";
        return Nodes.inlineSheet(css);
    }

    private static String resource(String name) {
        return Objects.requireNonNull(Styles.class.getResource(name), name).toExternalForm();
    }
}
