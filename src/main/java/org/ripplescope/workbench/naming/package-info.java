/** What exports call users: their own names, or pseudonyms. */
@NullMarked
package org.ripplescope.workbench.naming;

import org.jspecify.annotations.NullMarked;
