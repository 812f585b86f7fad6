/**
 * What the window keeps between launches: settings, and every tab. Start at
 * {@link org.lifestudio.storage.DataDirectory}, and then {@link org.lifestudio.storage.RecoverySlot}.
 */
package org.lifestudio.storage;
