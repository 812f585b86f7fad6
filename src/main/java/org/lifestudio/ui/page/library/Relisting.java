package org.lifestudio.ui.page.library;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Window;
import org.lifestudio.ui.control.FxValues;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.value.Value;

/** Tells a list of files when the user comes back to it, so that it can read its folder again. */
final class Relisting {
    private Relisting() {}

    /** Runs the work each time that the node comes on screen, and each time that its window then comes to the front. */
    static void onReturn(Node node, Runnable work) {
        Value<Boolean> onScreen = Nodes.onScreen(node);
        Value<Boolean> inFront = FxValues.of(node.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::focusedProperty)
                .orElse(false));
        Stream.of(onScreen, inFront)
                .forEach(input -> input.onChange((was, now) -> {
                    if (now && onScreen.get()) {
                        work.run();
                    }
                }));
    }
}
