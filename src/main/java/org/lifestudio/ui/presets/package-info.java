/** The gallery of classic patterns. Start at {@link org.lifestudio.ui.presets.PresetGallery}. */
package org.lifestudio.ui.presets;
