package org.lifestudio.ui.action;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.storage.Settings;
import org.lifestudio.workspace.user.Preferences;

class StoredKeysTest {
    @Test
    void storedKeysOfVersion1ComeBack() {
        Settings stored = DataDirectory.peekAtSettings(Path.of("src/test/resources/org/lifestudio/storage/version-4"));
        Action step = new Action("step", "Step", () -> {});
        Action census = new Action("census", "Census", () -> {}).keys("F7");

        Keymap keymap = new Keymap(List.of(step, census), new Preferences(stored));

        assertThat(keymap.keysOf(step)).containsExactly(KeyCombination.valueOf("Shortcut+Alt+N"));
        assertThat(keymap.keysOf(census)).isEmpty();
    }
}
