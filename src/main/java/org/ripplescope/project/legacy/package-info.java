/** Reads what earlier formats stored. It goes by their names, not by today's classes. */
@NullMarked
package org.ripplescope.project.legacy;

import org.jspecify.annotations.NullMarked;
