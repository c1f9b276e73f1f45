/* Box2D behind the interface that the benchmarks share. */
#include "engine.h"

#include <box2d/box2d.h>

#include <vector>

namespace {

struct simulation {
    b2World world{b2Vec2(0, 0)};
    std::vector<b2Body *> balls;
};

b2Vec2 narrow(bd_vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

void attach(b2Body *body, const b2Shape &shape) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.restitution = 1;
    fixture.restitutionThreshold = 0;
    body->CreateFixture(&fixture);
}

void *create(const bd_scene *scene, bool bullet) {
    auto *self = new simulation;
    const b2BodyDef fixed;
    b2Body *ground = self->world.CreateBody(&fixed);
    for (size_t i = 0; i < scene->wall_count; i++) {
        const bd_wall &wall = scene->walls[i];
        for (size_t k = wall.closed ? 0 : 1; k < wall.point_count; k++) {
            b2EdgeShape edge;
            edge.SetTwoSided(narrow(wall.points[(k > 0 ? k : wall.point_count) - 1]),
                             narrow(wall.points[k]));
            attach(ground, edge);
        }
    }
    for (size_t i = 0; i < scene->ball_count; i++) {
        b2BodyDef def;
        def.type = b2_dynamicBody;
        def.position = narrow(scene->balls[i].position);
        def.linearVelocity = narrow(scene->balls[i].velocity);
        def.fixedRotation = true;
        def.bullet = bullet && i == 0;
        b2CircleShape circle;
        circle.m_radius = static_cast<float>(scene->balls[i].radius);
        self->balls.push_back(self->world.CreateBody(&def));
        attach(self->balls.back(), circle);
    }
    return self;
}

void step(void *self) {
    // The numbers of iterations that Box2D's manual suggests.
    static_cast<simulation *>(self)->world.Step(1.0F / FRAME_RATE, 8, 3);
}

bd_ball ball(void *self, size_t index) {
    const b2Body *body = static_cast<simulation *>(self)->balls[index];
    bd_ball state{};
    state.position = {body->GetPosition().x, body->GetPosition().y};
    state.velocity = {body->GetLinearVelocity().x, body->GetLinearVelocity().y};
    return state;
}

void destroy(void *self) {
    delete static_cast<simulation *>(self);
}

} // namespace

const engine box2d_engine = {"Box2D 2.4", create, step, ball, destroy};
