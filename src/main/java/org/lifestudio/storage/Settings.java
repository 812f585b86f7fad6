package org.lifestudio.storage;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Properties;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.simulation.Pace;
import org.lifestudio.storage.encoding.NewerVersionException;

/** The user's choices, stored as a Java properties file with a version. Keys that it does not know are kept. */
public record Settings(Map<String, String> values) {
    public static final Settings INITIAL = new Settings(Map.of());
    private static final String VERSION_KEY = "version";
    private static final int VERSION = 1;

    public Settings {
        values = Map.copyOf(values);
    }

    /** Returns the setting's value, which is its initial one if nothing is stored or what is stored cannot be read. */
    public <T> T get(Setting<T> setting) {
        String text = values.get(setting.key());
        try {
            return text == null ? setting.initial() : setting.reader().apply(text);
        } catch (IllegalArgumentException | NoSuchElementException | LifeException unreadable) {
            return setting.initial();
        }
    }

    public <T> Settings with(Setting<T> setting, T value) {
        Map<String, String> changed = new HashMap<>(values);
        changed.put(setting.key(), setting.writer().apply(value));
        return new Settings(changed);
    }

    /** Returns the pace of a new tab. */
    public Pace pace() {
        return Pace.DEFAULT
                .withDelay(get(Setting.DELAY).intValue())
                .withStopsWhenSettled(get(Setting.STOP_WHEN_SETTLED));
    }

    static Settings read(InputStream input) throws IOException {
        Properties properties = new Properties();
        properties.load(input);
        NewerVersionException.refuse(Integer.parseInt(String.valueOf(properties.remove(VERSION_KEY))), VERSION);
        Map<String, String> values = new HashMap<>();
        properties.forEach((key, value) -> values.put(key.toString(), value.toString()));
        return new Settings(values);
    }

    void write(OutputStream output) throws IOException {
        Properties properties = new Properties();
        properties.putAll(values);
        properties.setProperty(VERSION_KEY, String.valueOf(VERSION));
        properties.store(output, "Life Studio");
    }
}
