package org.lifestudio.ui.window;

import atlantafx.base.theme.PrimerDark;
import java.util.Objects;
import javafx.application.Application;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.service.Preferences;

/** Gives scenes the chosen theme, and puts windows on the screen. */
final class Styles {
    private Styles() {}

    /** Until there is a scene, every new tooltip would be matched against JavaFX's own large style sheet, for nothing. */
    static void postpone() {
        if (Application.getUserAgentStylesheet() == null) {
            Application.setUserAgentStylesheet(resource("themes/neon.css"));
        }
    }

    /** Every theme sets all of AtlantaFX's colour tokens, so one base sheet serves light and dark alike. */
    static Scene scene(Parent root, Preferences preferences) {
        String base = new PrimerDark().getUserAgentStylesheetBSS();
        if (!base.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(base);
        }
        Scene scene = new Scene(root);
        preferences.property(Setting.THEME).subscribe(theme -> {
            scene.getStylesheets().setAll(resource("studio.css"), resource("themes/" + theme.id() + ".css"));
            scene.setFill(Nodes.colour(theme.palette().surround()));
        });
        return scene;
    }

    /** As large as asked, or as the screen allows. */
    static void show(Stage stage, long width, long height) {
        if (stage.isShowing()) {
            return;
        }
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Runnable size = () -> {
            stage.setWidth(Math.min((double) width, screen.getWidth()));
            stage.setHeight(Math.min((double) height, screen.getHeight()));
        };
        stage.getIcons().setAll(new Image(resource("icon.png")));
        size.run();
        stage.show();
        size.run(); // Some window managers, openbox among them, ignore a size set before the window is shown.
    }

    private static String resource(String name) {
        return Objects.requireNonNull(Styles.class.getResource(name), name).toExternalForm();
    }
}
