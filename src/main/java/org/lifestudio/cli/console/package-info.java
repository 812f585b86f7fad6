/**
 * What every subcommand uses: the standard streams, FILE arguments and the values of options. Start at
 * {@link org.lifestudio.cli.console.Command}, and then read {@code Console}.
 */
package org.lifestudio.cli.console;
