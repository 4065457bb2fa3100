/** Guided lessons on toy networks, as plain data that the models' own code fills in. */
@NullMarked
package org.ripplescope.lesson;

import org.jspecify.annotations.NullMarked;
