/**
 * The tray's parts, as pattern files in a folder. Start at {@link org.lifestudio.storage.parts.PartsFolder}.
 */
package org.lifestudio.storage.parts;
