/* The marble game in GLUT, short enough to read in one sitting. docs/how-it-works.md derives what
 * the library does for it.
 *
 *     cc prog10.c $(pkg-config --cflags --libs bidama) -lglut -lGLU -lGL -lm
 *     ./a.out [TARGETS [SEED]]
 *
 * Press the left button to deal the targets, drag to aim, and release to shoot. Esc or q quits. */
#include <GL/freeglut.h>
#include <bidama/bidama.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MARBLE 0 /* balls are numbered in the order of adding */
#define MAX_TARGETS 100
#define SPEED 10.0
#define FAR_PLANE 100.0
#define LONGEST_SHOT 30.0 /* seconds */
#define FRAME_MS 16

static bd_world *world;
static bd_error error;
static uint64_t seed;
static long target_count = 1;
static double aim; /* degrees to the right of +y */
static int shot;   /* changes at every press, which retires the previous shot's timer */
static int launch_ms;
static bool aiming;

static void check(bd_status status) {
    if (status != BD_OK) {
        fprintf(stderr, "prog10: %s\n", error.message);
        exit(1);
    }
}

static bd_ball get_ball(bd_ball_id id) {
    bd_ball_state state;
    check(bd_world_get_ball(world, id, &state, &error));
    return state.ball;
}

static bd_vec2 ahead(void) {
    return bd_direction(90 - aim);
}

/* ---- The simulation ---- */

static void deal(long targets) {
    bd_world_def def = bd_world_defaults();
    bd_ball ball = bd_ball_defaults();
    bd_world_destroy(world);
    check(bd_world_create(&def, &world, &error));
    check(bd_world_record(world, BD_RECORD_CONTACTS, 1024, &error));
    check(bd_world_add_ball(world, &ball, NULL, &error));
    for (long placed = 0; placed < targets;) {
        ball.position.x = 20 * bd_random(&seed) - 10;
        ball.position.y = 20 * bd_random(&seed);
        bd_status status = bd_world_add_ball(world, &ball, NULL, &error);
        if (status != BD_OVERLAP) { /* if the spot is taken, draw another */
            check(status);
            printf("target %ld at %.3f %.3f\n", ++placed, ball.position.x, ball.position.y);
        }
    }
}

/* A full hit leaves the marble nearly still, so any ball going out of sight can end the shot, once
 * a copy of the world shows that no collision is to come. */
static bool shot_is_over(void) {
    bool any_far = false;
    for (bd_ball_id id = 0; id < bd_world_ball_count(world); id++) {
        bd_vec2 at = get_ball(id).position;
        bool is_far = hypot(at.x, at.y) > FAR_PLANE;
        if (is_far && id == MARBLE) {
            return true;
        }
        any_far = any_far || is_far;
    }
    bd_stop stop = BD_STOP_COLLISIONS;
    if (any_far) {
        bd_world *future = NULL;
        bd_budget one_more = bd_budget_defaults();
        one_more.max_collisions = 1;
        check(bd_world_clone(world, &future, &error));
        check(bd_world_advance(future, &one_more, &stop, &error));
        bd_world_destroy(future);
    }
    return stop != BD_STOP_COLLISIONS || bd_world_time(world) >= LONGEST_SHOT;
}

/* The world is sent to the time on the wall clock, so a slow frame changes nothing. */
static void animate(int timer_shot) {
    if (timer_shot != shot) {
        return;
    }
    double now = (glutGet(GLUT_ELAPSED_TIME) - launch_ms) / 1000.0;
    check(bd_world_advance_to(world, now, NULL, &error));
    bd_events events = bd_world_events(world);
    for (size_t i = 0; i < events.count; i++) {
        const bd_event *hit = &events.items[i];
        printf("ball %d hits ball %d at t = %.3f\n", (int)hit->a, (int)hit->b, hit->time);
    }
    if (shot_is_over()) {
        puts("stopped");
    } else {
        glutTimerFunc(FRAME_MS, animate, shot);
    }
    glutPostRedisplay();
}

/* ---- Drawing ---- */

static void draw_floor(void) {
    glNormal3d(0, 0, 1);
    for (int y = -1; y < 20; y++) {
        for (int x = -10; x < 10; x++) {
            double gray = (x + y) % 2 ? 0.45 : 0.75;
            glColor3d(gray, gray, gray);
            glRecti(x, y, x + 1, y + 1);
        }
    }
}

static void draw_ball(bd_ball_id id) {
    bd_ball ball = get_ball(id);
    glColor3d(id == MARBLE, id != MARBLE, id == MARBLE);
    glPushMatrix();
    glTranslated(ball.position.x, ball.position.y, ball.radius);
    glutSolidSphere(ball.radius, 32, 16);
    glPopMatrix();
}

static void display(void) {
    static const GLfloat light[] = {-0.3F, -0.5F, 1, 0};
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    gluLookAt(-3 * ahead().x, -3 * ahead().y, 1.5, 0, 0, 1.5, 0, 0, 1);
    glLightfv(GL_LIGHT0, GL_POSITION, light);
    draw_floor();
    for (bd_ball_id id = 0; id < bd_world_ball_count(world); id++) {
        draw_ball(id);
    }
    glutSwapBuffers();
}

static void reshape(int width, int height) {
    glViewport(0, 0, width, height);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective(60, (double)width / (height ? height : 1), 0.1, FAR_PLANE);
    glMatrixMode(GL_MODELVIEW);
}

/* ---- Input ---- */

static void drag(int x, int y) {
    (void)y;
    if (aiming) {
        double middle = glutGet(GLUT_WINDOW_WIDTH) / 2.0;
        aim = 90 * (x - middle) / middle;
        glutPostRedisplay();
    }
}

static void click(int button, int state, int x, int y) {
    if (button != GLUT_LEFT_BUTTON) {
        return;
    }
    if (state == GLUT_DOWN) {
        shot++;
        aiming = true;
        deal(target_count);
        drag(x, y);
    } else if (aiming) {
        drag(x, y);
        aiming = false;
        bd_ball marble = get_ball(MARBLE);
        marble.velocity = (bd_vec2){SPEED * ahead().x, SPEED * ahead().y};
        check(bd_world_set_ball(world, MARBLE, &marble, &error));
        printf("launched at %.3f %.3f\n", marble.velocity.x, marble.velocity.y);
        launch_ms = glutGet(GLUT_ELAPSED_TIME);
        animate(shot);
    }
}

static void key(unsigned char code, int x, int y) {
    (void)x;
    (void)y;
    if (code == 'q' || code == '\033') {
        glutLeaveMainLoop();
    }
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    target_count = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
    seed = argc > 2 ? strtoull(argv[2], NULL, 10) : (uint64_t)time(NULL);
    if (target_count < 1 || target_count > MAX_TARGETS) {
        fprintf(stderr, "usage: prog10 [TARGETS [SEED]], with 1 to %d targets\n", MAX_TARGETS);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    deal(0);

    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(800, 600);
    glutCreateWindow("prog10: press, drag to aim, release");
    glClearColor(1, 1, 1, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_COLOR_MATERIAL);
    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutMouseFunc(click);
    glutMotionFunc(drag);
    glutKeyboardFunc(key);
    glutMainLoop();
    return 0;
}
